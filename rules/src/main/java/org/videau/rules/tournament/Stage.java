package org.videau.rules.tournament;

import org.videau.rules.Message;
import org.videau.rules.RefusedException;

/** One part of a format. A tournament is one stage, or a qualifying stage and then a bracket. */
public sealed interface Stage {
    /** In place of a number: chosen from the size of the field at the draw, and then stored. */
    int AUTOMATIC = 0;

    /** Switch over it with an expression and no default, so that the compiler names the places that a new kind needs. */
    enum Kind {
        KNOCKOUT,
        CONSOLATION,
        DOUBLE_ELIMINATION,
        ROUND_ROBIN,
        SWISS,
        SWISS_LIVES
    }

    Kind kind();

    sealed interface Bracket extends Stage {}

    record Knockout(boolean thirdPlace) implements Bracket {
        @Override
        public Kind kind() {
            return Kind.KNOCKOUT;
        }
    }

    /**
     * Losers of the main drop until {@code lastDroppingRound}, or until those with a bye have played if that is later;
     * automatically, from every round but the final.
     */
    record Consolation(int lastDroppingRound, boolean lastChance) implements Bracket {
        public Consolation {
            requireRange(lastDroppingRound, AUTOMATIC, 10, "stage.droppingRound");
        }

        @Override
        public Kind kind() {
            return Kind.CONSOLATION;
        }
    }

    record DoubleElimination(boolean secondFinal) implements Bracket {
        @Override
        public Kind kind() {
            return Kind.DOUBLE_ELIMINATION;
        }
    }

    record RoundRobin(int groups, boolean returnMatches) implements Stage {
        public static final int MAX_GROUP_SIZE = 64;

        public RoundRobin {
            requireRange(groups, AUTOMATIC, Tournament.MAX_ENTRIES / 2, "stage.groups");
        }

        @Override
        public Kind kind() {
            return Kind.ROUND_ROBIN;
        }
    }

    record Swiss(int rounds) implements Stage {
        public static final int MAX_ROUNDS = 63;

        public Swiss {
            requireRange(rounds, AUTOMATIC, MAX_ROUNDS, "stage.rounds");
        }

        @Override
        public Kind kind() {
            return Kind.SWISS;
        }
    }

    /** Swiss in which so many losses eliminate, until one player is left. */
    record SwissLives(int lives) implements Stage {
        public SwissLives {
            requireRange(lives, 2, 4, "stage.lives");
        }

        @Override
        public Kind kind() {
            return Kind.SWISS_LIVES;
        }
    }

    private static void requireRange(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new RefusedException("stage.range", Message.of(what), Math.max(1, least), most);
        }
    }
}
