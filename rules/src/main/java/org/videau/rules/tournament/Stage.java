package org.videau.rules.tournament;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
        MERGING,
        ROUND_ROBIN,
        SWISS,
        SWISS_LIVES
    }

    Kind kind();

    /** In the order in which they are shown. */
    List<Flight> flights();

    sealed interface Bracket extends Stage {
        /** Who drops to a consolation, and from there. */
        default Optional<Consolation> below() {
            return Optional.empty();
        }
    }

    record Knockout(boolean thirdPlace) implements Bracket {
        @Override
        public Kind kind() {
            return Kind.KNOCKOUT;
        }

        @Override
        public List<Flight> flights() {
            return thirdPlace ? List.of(Flight.MAIN, Flight.THIRD_PLACE) : List.of(Flight.MAIN);
        }
    }

    /**
     * A main whose losers play on.
     *
     * @param intake from the main; usually all but the finalist
     * @param lastChanceIntake from the consolation; usually the first half of its rounds
     * @param lastChanceFromMain among those whom the consolation does not take; usually nobody
     */
    record Consolation(Intake intake, boolean lastChance, Intake lastChanceIntake, Intake lastChanceFromMain)
            implements Bracket {
        public Consolation {
            intake = intake.equals(Intake.ALL) ? Intake.USUAL : intake;
            lastChanceIntake = lastChance ? lastChanceIntake : Intake.USUAL;
            lastChanceFromMain =
                    lastChance && !lastChanceFromMain.equals(Intake.NOBODY) ? lastChanceFromMain : Intake.USUAL;
        }

        public static Consolation of(Intake intake, boolean lastChance) {
            return new Consolation(intake, lastChance, Intake.USUAL, Intake.USUAL);
        }

        @Override
        public Kind kind() {
            return Kind.CONSOLATION;
        }

        @Override
        public List<Flight> flights() {
            return lastChance
                    ? List.of(Flight.MAIN, Flight.CONSOLATION, Flight.LAST_CHANCE)
                    : List.of(Flight.MAIN, Flight.CONSOLATION);
        }

        @Override
        public Optional<Consolation> below() {
            return Optional.of(this);
        }
    }

    /**
     * A main, and a second chance for its losers, whose survivors meet in one knockout.
     *
     * @param survivors from each of the two; fewer in a field too small for so many
     * @param consolation for the losers of the second chance, who stand in for those of the main
     */
    record Merging(int survivors, @Nullable Consolation consolation) implements Bracket {
        public static final int USUAL_SURVIVORS = 4;
        public static final List<Integer> SURVIVORS = List.of(1, 2, 4, 8, 16);

        public Merging {
            if (!SURVIVORS.contains(survivors)) {
                throw new RefusedException("stage.survivors", survivors);
            }
        }

        @Override
        public Kind kind() {
            return Kind.MERGING;
        }

        @Override
        public List<Flight> flights() {
            return Stream.concat(
                            Stream.of(Flight.MAIN, Flight.SECOND_CHANCE, Flight.FINAL),
                            below().stream().flatMap(lower -> lower.flights().stream()))
                    .distinct()
                    .toList();
        }

        @Override
        public Optional<Consolation> below() {
            return Optional.ofNullable(consolation);
        }
    }

    record DoubleElimination(boolean secondFinal) implements Bracket {
        @Override
        public Kind kind() {
            return Kind.DOUBLE_ELIMINATION;
        }

        @Override
        public List<Flight> flights() {
            return List.of(Flight.MAIN, Flight.SECOND_CHANCE, Flight.FINAL);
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

        @Override
        public List<Flight> flights() {
            return List.of(Flight.GROUP);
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

        @Override
        public List<Flight> flights() {
            return List.of(Flight.SWISS);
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

        @Override
        public List<Flight> flights() {
            return List.of(Flight.SWISS);
        }
    }

    private static void requireRange(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new RefusedException("stage.range", Message.of(what), Math.max(1, least), most);
        }
    }
}
