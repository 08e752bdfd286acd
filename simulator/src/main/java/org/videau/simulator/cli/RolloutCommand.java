package org.videau.simulator.cli;

import static org.videau.simulator.cli.Output.formatLine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.videau.rules.board.Roll;
import org.videau.rules.match.Match;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.analysis.RolloutReport;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.cube.CubeDecision;
import org.videau.simulator.cube.Rollout;
import org.videau.simulator.cube.RolloutResult;
import org.videau.simulator.cube.Situation;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rollout",
        description =
                "Plays a position out many times, with the luck taken out: its best plays or, without dice, its cube.")
final class RolloutCommand implements Callable<Integer> {
    private static final int MOST_PLAYS = 100;

    @Option(
            names = "--position",
            required = true,
            paramLabel = "ID",
            description = "A GNU Position ID, with or without :MatchID, or an XGID.",
            showDefaultValue = CommandLine.Help.Visibility.NEVER)
    private String position = "";

    @Option(names = "--dice", description = "The roll, such as 65, if the ID has none.")
    private @Nullable String dice;

    @Option(names = "--games", description = "Games for each play or cube action.")
    private long games = Rollout.USUAL_GAMES;

    @Option(names = "--plays", description = "How many of the best plays to roll out.")
    private int plays = Rollout.USUAL_PLAYS;

    @Mixin
    private final PlayOptions options = new PlayOptions();

    @Mixin
    private final RunOptions runs = new RunOptions();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        BadInputException.requireRange("--plays", plays, 1, MOST_PLAYS);
        Snapshot given = Snapshot.parse(position);
        HintCommand.requireUnfinished(given);
        Snapshot moment = given.withDice(dice == null ? given.dice() : Roll.parse(dice));
        Match match = options.matchAt(moment);
        Run run = runs.run("--games", games);
        Rollout rollout = Rollout.of(moment, Situation.of(match), plays);
        RolloutResult result = runs.watched(games, () -> rollout.play(run));
        if (result.games() > 0) {
            ObjectNode json = RolloutReport.of(moment, rollout, result, run.seed());
            output.print(json, () -> HintText.heading(match) + describe(json, moment));
        }
        return Simulator.OK;
    }

    private static String describe(JsonNode json, Snapshot moment) {
        StringBuilder text = new StringBuilder(formatLine(
                "Seed %d: %,d game(s), for %s. Each equity has its standard error.\n",
                json.get("seed").asLong(),
                json.get("games").asLong(),
                moment.onRoll().label()));
        if (json.has("plays")) {
            text.append(formatLine("  %-26s %-17s %s", "", "With the cube", "Without"));
            json.get("plays")
                    .forEach(play -> text.append(formatLine(
                            "  %-26s %-17s %s",
                            play.get("play").asText().isEmpty()
                                    ? "no legal move"
                                    : play.get("play").asText(),
                            figure(play.get("cubeful")),
                            figure(play.get("cubeless")))));
            return text.toString();
        }
        text.append(formatLine(
                "  Without a cube  %s\n  No double       %s",
                figure(json.get("cubeless")), figure(json.get("noDouble"))));
        return json.has("take")
                ? text
                        + formatLine(
                                "  Double, take    %s\n  Double, pass    %+.4f\n\nBest: %s. If doubled: %s.",
                                figure(json.get("take")),
                                CubeDecision.PASS,
                                HintText.words(CubeDecision.Advice.valueOf(
                                        json.get("advice").asText())),
                                json.get("answer").asText().toLowerCase(Locale.ROOT))
                : text.toString();
    }

    private static String figure(JsonNode figure) {
        JsonNode error = figure.get("standardError");
        return String.format(Locale.ROOT, "%+.4f", figure.get("equity").asDouble())
                + (error.isNull() ? "" : String.format(Locale.ROOT, " ± %.4f", error.asDouble()));
    }
}
