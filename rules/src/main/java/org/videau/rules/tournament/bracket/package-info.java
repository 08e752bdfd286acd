/** The wirings of the bracket formats. */
@NullMarked
package org.videau.rules.tournament.bracket;

import org.jspecify.annotations.NullMarked;
