package org.videau.simulator.cli;

import static org.videau.simulator.cli.Output.formatLine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.videau.rules.RuleException;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.match.Match;
import org.videau.rules.notation.PositionId;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.cube.Adviser;
import org.videau.simulator.cube.Candidate;
import org.videau.simulator.cube.CubeDecision;
import org.videau.simulator.cube.Situation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "hint", description = "Gives the best plays of a roll or, without dice, the cube decision.")
final class HintCommand implements Callable<Integer> {
    @Option(
            names = "--position",
            paramLabel = "ID",
            description = "A GNU Position ID, with or without :MatchID, or an XGID.")
    private @Nullable String position;

    @Option(names = "--dice", description = "The roll, such as 65, if the ID has none.")
    private @Nullable String dice;

    @Option(
            names = "--batch",
            paramLabel = "FILE",
            description = "A TSV file with a header, position and dice first. Each is played without a cube.")
    private @Nullable Path batch;

    @Option(
            names = "--bot",
            description = "Who chooses the play: " + BotOptions.NAMES + " The figures are expert's, or else neural's.")
    private Bot bot = Bot.EXPERT;

    @Option(names = "--plays", description = "How many plays to show.")
    private int shown = 5;

    @Option(names = "--seed", description = "For the bots that choose with some chance.")
    private long seed = 1;

    @Mixin
    private final PlayOptions options = new PlayOptions();

    @Mixin
    private final EncodingOption encoding = new EncodingOption();

    @Mixin
    private final Output output = new Output();

    @Override
    public Integer call() {
        BadInputException.requireRange("--plays", shown, 1, Integer.MAX_VALUE);
        SeededRandom random = new SeededRandom(seed);
        if (batch != null && position == null && dice == null) {
            PositionBatch.answer(
                    batch,
                    encoding,
                    output,
                    HintCommand::requireUnfinished,
                    (moment, roll) -> PositionId.format(
                            bot.result(moment.position(), moment.onRoll(), roll, random),
                            moment.onRoll().opponent()));
        } else if (batch == null && position != null) {
            Snapshot moment = Snapshot.parse(position);
            requireUnfinished(moment);
            Roll roll = dice == null ? moment.dice() : Roll.parse(dice);
            Match match = options.matchAt(moment);
            if (roll == null) {
                showCube(moment, match);
            } else {
                showPlays(moment, roll, match, random);
            }
        } else {
            throw new BadInputException("give either --position, or --batch.");
        }
        return Simulator.OK;
    }

    static void requireUnfinished(Snapshot moment) {
        if (moment.position().hasAWinner()) {
            throw new BadInputException("the game is over in this position.");
        }
    }

    private int plies() {
        return bot == Bot.EXPERT ? Adviser.FULL_DEPTH : 0;
    }

    private void showPlays(Snapshot moment, Roll roll, Match match, SeededRandom random) {
        Side side = moment.onRoll();
        List<Candidate> ranked = Adviser.current().rank(moment.position(), side, roll, Situation.of(match), plies());
        List<Candidate> plays = ranked.stream().limit(shown).toList();
        Match rolled = match.apply(new Action.RollDice(side, roll));
        Position result = rolled.apply(bot.act(rolled, random)).game().position();
        String chosen = HintText.notation(
                moment,
                roll,
                ranked.stream()
                        .filter(play ->
                                HintText.play(moment, roll, play).result().equals(result))
                        .findFirst()
                        .orElseThrow());
        ObjectNode json = Output.object()
                .put("position", PositionId.format(moment.position(), side))
                .put("dice", roll.toString())
                .put("chosen", chosen);
        ArrayNode list = json.putArray("plays");
        plays.forEach(play -> list.addObject()
                .put("play", HintText.notation(moment, roll, play))
                .put(
                        "result",
                        PositionId.format(HintText.play(moment, roll, play).result(), side.opponent()))
                .put("equity", play.equity())
                .put("cubelessEquity", play.endings().equity())
                .put("plies", play.plies())
                .set("chances", Output.object(play.endings())));
        output.print(
                json,
                () -> HintText.heading(match) + HintText.plays(moment, roll, plays) + "\nChosen by "
                        + BotOptions.name(bot) + ": " + chosen);
    }

    private void showCube(Snapshot moment, Match match) {
        Side side = moment.onRoll();
        CubeDecision decision = Adviser.current().cube(moment.position(), side, Situation.of(match), plies());
        ObjectNode json = Output.object()
                .put("position", PositionId.format(moment.position(), side))
                .put("noDouble", decision.noDouble());
        json.set("chances", Output.object(decision.endings()));
        String text = HintText.heading(match) + HintText.chancesOf(side, decision.endings());
        try {
            match.apply(new Action.UseCube(side, CubeAction.DOUBLE));
        } catch (RuleException forbidden) {
            output.print(
                    json.put("mayDouble", false).put("advice", CubeDecision.Advice.NO_DOUBLE.name()),
                    () -> text
                            + formatLine(
                                    "  Equity %+7.3f\n\nNo double is allowed. %s",
                                    decision.noDouble(), forbidden.reason()));
            return;
        }
        json.put("mayDouble", true)
                .put("take", decision.take())
                .put("pass", CubeDecision.PASS)
                .put("advice", decision.advice().name())
                .put("answer", decision.answer().name());
        output.print(json, () -> text + HintText.cube(decision));
    }
}
