package org.videau.simulator.cli;

import java.util.List;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.simulator.event.Field;
import picocli.CommandLine.Option;

/** A made-up field, and the length of its matches. */
final class FieldOptions {
    @Option(names = "--players", required = true)
    private int players;

    @Option(
            names = "--rating-spread",
            paramLabel = "SD",
            description = "Standard deviation of the ratings; 0 for equal players.")
    private double spread = 100;

    @Option(names = "--length", description = "Match length.")
    private int length = MatchOptions.DEFAULT_LENGTH;

    List<Entrant> field() {
        BadInputException.requireRange("--players", players, 2, Tournament.MAX_ENTRIES);
        BadInputException.requireRange("--rating-spread", spread, 0, 1000);
        return Field.of(players, spread);
    }

    List<Entrant> teams(int members) {
        return Field.ofTeams(field().size(), spread, members);
    }

    Settings settings(String format) {
        return Format.named(format).settings(length);
    }
}
