package org.videau.simulator.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.videau.rules.game.Action;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.fairness.Estimate;
import org.videau.simulator.playout.Duel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "duel", description = "Plays matches between two bots, under the federation's rules.")
final class DuelCommand implements Callable<Integer> {
    @Mixin
    private final BotOptions bots = new BotOptions();

    @Option(names = "--length", description = "Points to win a match.")
    private int length = 7;

    @Option(names = "--matches", description = "Matches to play.")
    private long matches = 100;

    @Option(names = "--export", paramLabel = "DIR", description = "Also write each match there, as .mat.")
    private @Nullable Path export;

    @Mixin
    private final RunOptions options = new RunOptions();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        BadInputException.requireRange("--length", length, 1, MatchOptions.MAX_LENGTH);
        Run run = options.run("--matches", matches);
        Duel duel = new Duel(MatchOptions.federation(length).build(), bots.white(), bots.red());
        Duel.Outcome outcome =
                options.watched(matches, () -> duel.play(run, (number, actions) -> export(duel, number, actions)));
        output.print(Output.object(outcome).put("seed", options.seed()), () -> describe(outcome));
        return Simulator.OK;
    }

    private void export(Duel duel, long number, List<Action> actions) {
        if (export != null) {
            String white = BotOptions.name(bots.white());
            String red = BotOptions.name(bots.red());
            // The colours tell two players of the same name apart, which other programs need.
            Transcript transcript = Transcript.of("White " + white, "Red " + red, duel.options(), actions);
            String name = String.format(
                    Locale.ROOT, "%s-%s-to%d-seed%d-%04d.mat", white, red, length, options.seed(), number + 1);
            InputFile.write(export.resolve(name), Replay.of(transcript).toMat());
        }
    }

    private String describe(Duel.Outcome outcome) {
        Estimate white = Estimate.rate(outcome.whiteWins(), outcome.matches());
        return String.format(
                Locale.ROOT,
                "Seed %d: of %,d match(es) to %d, White (%s) won %,d and Red (%s) %,d.\nWhite's share: %.1f%% (95%% interval %.1f%% to %.1f%%).",
                options.seed(),
                outcome.matches(),
                length,
                BotOptions.name(bots.white()),
                outcome.whiteWins(),
                BotOptions.name(bots.red()),
                outcome.matches() - outcome.whiteWins(),
                100 * white.value(),
                100 * white.low(),
                100 * white.high());
    }
}
