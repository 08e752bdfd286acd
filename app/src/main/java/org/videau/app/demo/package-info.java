/** The throwaway club behind {@code --demo}. */
@NullMarked
package org.videau.app.demo;

import org.jspecify.annotations.NullMarked;
