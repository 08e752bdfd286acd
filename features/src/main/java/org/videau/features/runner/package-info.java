/** The command line of {@code videau-features.jar}. */
@NullMarked
package org.videau.features.runner;

import org.jspecify.annotations.NullMarked;
