package org.videau.simulator.cli;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.terms.TermsReader;
import picocli.CommandLine.Option;

/** What the command line changes in a format. */
final class FormatOptions {
    @Option(names = "--rounds", description = "Swiss rounds; by default enough to leave one player unbeaten.")
    private @Nullable Integer rounds;

    @Option(names = "--lives", description = "Losses that eliminate, in swiss-lives; 2 by default.")
    private @Nullable Integer lives;

    @Option(
            names = "--wins",
            description =
                    "In swiss-knockout, the wins that qualify a player and end their Swiss. As many losses end it too, or as many as --rounds leaves.")
    private @Nullable Integer wins;

    @Option(
            names = "--intake",
            paramLabel = "none|first-match|ROUND",
            description = "Whose losses in the main lead to the consolation.")
    private @Nullable String intake;

    Settings appliedTo(Settings settings) {
        Map<String, String> terms = new HashMap<>();
        if (rounds != null && settings.firstStage() instanceof Stage.Swiss) {
            BadInputException.requireRange("--rounds", rounds, 1, Stage.Swiss.MAX_ROUNDS);
            terms.put("rounds", rounds.toString());
        }
        if (lives != null && settings.firstStage() instanceof Stage.SwissLives) {
            terms.put("lives", lives.toString());
        }
        if (wins != null) {
            terms.put("wins", wins.toString());
        }
        if (intake != null) {
            terms.put("intake", intake);
        }
        return TermsReader.amend(settings, terms);
    }
}
