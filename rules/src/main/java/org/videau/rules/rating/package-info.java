/** The FIBS rating formula. */
@NullMarked
package org.videau.rules.rating;

import org.jspecify.annotations.NullMarked;
