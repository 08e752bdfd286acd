/** A series of games with the cube, a score and options (R20 to R25). */
@NullMarked
package org.videau.rules.match;

import org.jspecify.annotations.NullMarked;
