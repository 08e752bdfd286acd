package org.videau.simulator.analysis;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Function;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Play;
import org.videau.rules.board.Roll;
import org.videau.rules.game.CubeAction;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.notation.PositionId;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.cube.Candidate;
import org.videau.simulator.cube.CubeDecision;
import org.videau.simulator.cube.Rollout;
import org.videau.simulator.cube.RolloutResult;
import org.videau.simulator.cube.Sample;

/** A rollout's figures, under the names that its JSON gives them. */
public final class RolloutReport {
    private static final ObjectMapper JSON = new ObjectMapper();

    private RolloutReport() {}

    /** {@code cubeless} and {@code cubeful} are those of the best play, or of the best cube action. */
    public static ObjectNode of(Snapshot moment, Rollout rollout, RolloutResult result, long seed) {
        ObjectNode json = JSON.createObjectNode()
                .put("position", PositionId.format(moment.position(), moment.onRoll()))
                .put("seed", seed)
                .put("games", result.games());
        Roll roll = moment.dice();
        return roll == null
                ? cube(json, rollout.decision(result), result)
                : plays(json.put("dice", roll.toString()), moment, roll, rollout, result);
    }

    private static ObjectNode cube(ObjectNode json, CubeDecision decision, RolloutResult result) {
        RolloutResult.Line held = result.lines().get(0);
        put(json, held).set("noDouble", figure(held.cubeful(), 1));
        if (decision.usable()) {
            Sample taken = result.lines().get(1).cubeful();
            json.put("answer", decision.answer().name()).set("take", figure(taken, 1));
            if (decision.shouldDouble()) {
                json.set(
                        "cubeful",
                        decision.answer() == CubeAction.PASS
                                ? JSON.createObjectNode()
                                        .put("equity", CubeDecision.PASS)
                                        .put("standardError", 0.0)
                                : figure(taken, decision.answer() == CubeAction.BEAVER ? 2 : 1));
            }
        }
        return json.put("advice", decision.advice().name());
    }

    private static ObjectNode plays(
            ObjectNode json, Snapshot moment, Roll roll, Rollout rollout, RolloutResult result) {
        List<Play> legal = LegalPlays.of(moment.position(), moment.onRoll(), roll);
        List<Candidate> ranked = rollout.candidates(result);
        Function<Candidate, RolloutResult.Line> line =
                play -> result.lines().get(rollout.plays().indexOf(play.number()));
        ArrayNode plays = put(json, line.apply(ranked.get(0))).putArray("plays");
        for (Candidate play : ranked) {
            put(
                    plays.addObject()
                            .put(
                                    "play",
                                    PlayNotation.format(
                                            moment.position(),
                                            moment.onRoll(),
                                            legal.get(play.number()).moves()))
                            .put(
                                    "result",
                                    PositionId.format(
                                            legal.get(play.number()).result(),
                                            moment.onRoll().opponent())),
                    line.apply(play));
        }
        return json;
    }

    private static ObjectNode put(ObjectNode json, RolloutResult.Line line) {
        return json.<ObjectNode>set("cubeless", figure(line.cubeless(), 1))
                .<ObjectNode>set("cubeful", figure(line.cubeful(), 1))
                .set("chances", JSON.valueToTree(line.endings()));
    }

    private static ObjectNode figure(Sample sample, int times) {
        return JSON.createObjectNode()
                .put("equity", times * sample.mean())
                .put("standardError", sample.count() < 2 ? null : times * sample.standardError());
    }
}
