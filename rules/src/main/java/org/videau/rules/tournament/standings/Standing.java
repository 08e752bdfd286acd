package org.videau.rules.tournament.standings;

import org.videau.rules.tournament.Entry;

/** One line of the standings. Tied entries share a rank, and the next rank skips: 1, 2, 3, 3, 5. */
public record Standing(int rank, Entry entry, int wins, int losses) {}
