/** A tournament's facts (settings, entries, fixtures, results) and what follows from them. Every format is a list of fixtures whose two slots are fed by an entry, or by the winner or loser of an earlier fixture. */
@NullMarked
package org.videau.rules.tournament;

import org.jspecify.annotations.NullMarked;
