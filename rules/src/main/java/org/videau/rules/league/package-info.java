/** Divisions, what follows from their tables, and matches that players arrange by themselves. */
@NullMarked
package org.videau.rules.league;

import org.jspecify.annotations.NullMarked;
