/** Who ranks where, computed from the results each time. */
@NullMarked
package org.videau.rules.tournament.standings;

import org.jspecify.annotations.NullMarked;
