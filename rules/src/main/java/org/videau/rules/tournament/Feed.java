package org.videau.rules.tournament;

/** Where one slot of a fixture gets its player. {@code source} is an entry or an earlier fixture. */
public record Feed(Kind kind, int source) {
    public static final Feed NOBODY = new Feed(Kind.NOBODY, 0);

    /** A place kept for a re-entry. Stored draws hold it in this form. */
    public static final Feed KEPT = new Feed(Kind.NOBODY, 1);

    public enum Kind {
        NOBODY,
        ENTRY,
        WINNER,
        LOSER,
        /** The loser, but only if that is the first-named player: the unbeaten finalist of a double elimination. */
        FIRST_LOSS,
        /** Whoever enters the flight there and loses their first match, which after a bye is a later one. */
        FIRST_MATCH,
        /** The loser, unless that was their first match. */
        LATER_MATCH
    }

    public static Feed entry(int entry) {
        return new Feed(Kind.ENTRY, entry);
    }

    public static Feed winnerOf(int fixture) {
        return new Feed(Kind.WINNER, fixture);
    }

    public static Feed loserOf(int fixture) {
        return new Feed(Kind.LOSER, fixture);
    }

    /** Whether it brings a loser from another flight. */
    public boolean isADrop() {
        return kind == Kind.LOSER || kind == Kind.FIRST_MATCH || kind == Kind.LATER_MATCH;
    }
}
