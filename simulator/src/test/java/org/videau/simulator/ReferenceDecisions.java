package org.videau.simulator;

import static java.util.stream.Collectors.toMap;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.notation.PositionId;
import org.videau.simulator.bot.Bot;

/** Turns whose every play GNU Backgammon has judged. They are for measuring, and never for training. */
public final class ReferenceDecisions {
    private ReferenceDecisions() {}

    /** White is on roll. {@code losses} is in thousandths of equity, by the ID of the result. */
    public record Decision(Position position, Roll roll, Map<String, Integer> losses) {
        public int lossOf(Position result) {
            return losses.get(PositionId.format(result, RED));
        }
    }

    public static List<Decision> all() throws IOException {
        return Files.readAllLines(SharedData.path("decisions.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(cells -> new Decision(
                        PositionId.parse(cells[0], WHITE),
                        Roll.parse(cells[1]),
                        Stream.of(cells[4].split(" "))
                                .map(pair -> pair.split(":"))
                                .collect(toMap(pair -> pair[0], pair -> Integer.parseInt(pair[1])))))
                .toList();
    }

    public static double meanLoss(Bot bot, List<Decision> decisions) {
        SeededRandom random = new SeededRandom(1);
        return decisions.stream()
                .mapToInt(decision -> decision.lossOf(bot.result(decision.position(), WHITE, decision.roll(), random)))
                .average()
                .orElseThrow();
    }
}
