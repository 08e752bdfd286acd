package org.videau.rules.tournament;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;

/** The formats that have a name on the command line and in the API, each with its usual settings. */
public enum Format {
    KNOCKOUT,
    CONSOLATION,
    LAST_CHANCE,
    DOUBLE_ELIMINATION,
    MERGING,
    ROUND_ROBIN,
    SWISS,
    SWISS_LIVES,
    GROUPS_KNOCKOUT,
    SWISS_KNOCKOUT;

    /** Those that can follow a cut. */
    public static final List<Format> BRACKETS =
            List.of(KNOCKOUT, CONSOLATION, LAST_CHANCE, DOUBLE_ELIMINATION, MERGING);

    /** What the losers of a second chance can go on to: nothing, a consolation, or a last chance too. */
    public static final List<Format> BELOW_A_MERGE = List.of(KNOCKOUT, CONSOLATION, LAST_CHANCE);

    public static Format named(String id) {
        return Arrays.stream(values())
                .filter(format -> format.id().equalsIgnoreCase(id.strip()))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "format.unknown",
                        id,
                        Arrays.stream(values()).map(Format::id).collect(joining(", "))));
    }

    /** The family that settings belong to. Any bracket after a qualifying stage counts as its knockout. */
    public static Format of(Settings settings) {
        Stage first = settings.firstStage();
        return switch (first.kind()) {
            case KNOCKOUT -> KNOCKOUT;
            case CONSOLATION -> ((Stage.Consolation) first).lastChance() ? LAST_CHANCE : CONSOLATION;
            case DOUBLE_ELIMINATION -> DOUBLE_ELIMINATION;
            case MERGING -> MERGING;
            case ROUND_ROBIN -> settings.hasCut() ? GROUPS_KNOCKOUT : ROUND_ROBIN;
            case SWISS -> settings.hasCut() ? SWISS_KNOCKOUT : SWISS;
            case SWISS_LIVES -> SWISS_LIVES;
        };
    }

    /** As if that bracket were the whole tournament. */
    public static Format of(Stage.Bracket bracket) {
        return of(Settings.of(1, bracket));
    }

    /** Such as {@code last-chance}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Message label() {
        return Message.of("format." + name());
    }

    public Settings settings(int length) {
        Stage knockout = new Stage.Knockout(false);
        return switch (this) {
            case KNOCKOUT -> Settings.of(length, knockout);
            case CONSOLATION, LAST_CHANCE ->
                Settings.of(length, Stage.Consolation.of(Intake.USUAL, this == LAST_CHANCE));
            case DOUBLE_ELIMINATION -> Settings.of(length, new Stage.DoubleElimination(true));
            case MERGING -> Settings.of(length, new Stage.Merging(Stage.Merging.USUAL_SURVIVORS, null));
            case ROUND_ROBIN -> Settings.of(length, new Stage.RoundRobin(1, false));
            case SWISS -> Settings.of(length, new Stage.Swiss(Stage.AUTOMATIC));
            case SWISS_LIVES -> Settings.of(length, new Stage.SwissLives(2));
            case GROUPS_KNOCKOUT -> Settings.of(length, new Stage.RoundRobin(Stage.AUTOMATIC, false), knockout);
            case SWISS_KNOCKOUT -> Settings.of(length, new Stage.Swiss(Stage.AUTOMATIC), knockout);
        };
    }
}
