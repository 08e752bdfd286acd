package org.videau.simulator.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Rule;
import org.videau.rules.game.Opening;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.referee.Referee;
import org.videau.simulator.referee.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "verify", description = "Has an independent referee check every turn of the bots' games.")
final class VerifyCommand implements Callable<Integer> {
    @Option(names = "--games", description = "Single games to play.")
    private long games = 1000;

    @Option(
            names = "--matches",
            description = "Whole matches to play as well, under random options; one for 20 games by default.")
    private @Nullable Long matches;

    @Option(names = "--opening", description = "fresh or standard; both in turn by default.")
    private @Nullable Opening opening;

    @Mixin
    private final BotOptions bots = new BotOptions();

    @Mixin
    private final RunOptions options = new RunOptions();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        List<Opening> openings = opening == null ? List.of(Opening.values()) : List.of(opening);
        long matchCount = matches == null ? (games + 19) / 20 : matches;
        Run gameRun = options.run("--games", games);
        Optional<Run> matchRun = matchCount == 0 ? Optional.empty() : Optional.of(options.run("--matches", matchCount));
        Verdict verdict = options.watched(games + matchCount, () -> {
            Verdict seen = Referee.games(gameRun, openings, bots.white(), bots.red());
            matchRun.ifPresent(run -> seen.add(Referee.matches(run, bots.white(), bots.red())));
            return seen;
        });
        ObjectNode json = Output.object()
                .put("seed", options.seed())
                .put("games", verdict.games())
                .put("turns", verdict.turns())
                .put("matches", verdict.matches())
                .put("matchGames", verdict.matchGames())
                .put("matchTurns", verdict.matchTurns())
                .put("violations", verdict.violations());
        ObjectNode rules = json.putObject("rules");
        Arrays.stream(Rule.values()).forEach(rule -> rules.put(rule.name(), verdict.timesTested(rule)));
        verdict.firstViolation().ifPresent(violation -> json.set("firstViolation", Output.object(violation)));
        output.print(json, () -> describe(verdict));
        return verdict.violations() == 0 ? Simulator.OK : Simulator.FINDING;
    }

    private String describe(Verdict verdict) {
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "Seed %d: %,d games (%,d turns), %,d matches (%,d turns), %,d violation(s).\n\nTimes each rule decided something:\n",
                options.seed(),
                verdict.games(),
                verdict.turns(),
                verdict.matches(),
                verdict.matchTurns(),
                verdict.violations()));
        for (Rule rule : Rule.values()) {
            text.append(String.format(Locale.ROOT, "  %s %,12d  %s\n", rule, verdict.timesTested(rule), rule.title()));
        }
        verdict.firstViolation().ifPresent(violation -> text.append('\n').append(violation.describe()));
        return text.toString();
    }
}
