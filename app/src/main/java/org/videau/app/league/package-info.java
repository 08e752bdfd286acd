/** Leagues: divisions, and seasons that follow one another. */
@NullMarked
package org.videau.app.league;

import org.jspecify.annotations.NullMarked;
