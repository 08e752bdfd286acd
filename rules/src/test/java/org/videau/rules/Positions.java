package org.videau.rules;

import static java.util.stream.Collectors.toMap;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.dice.SeededRandom;

/** Positions in one line: {@code "24 13x2"} is one checker on the 24-point and two on the 13, as that side counts. */
public final class Positions {
    private Positions() {}

    public static Position of(String white, String red) {
        return Position.of(checkers(white), checkers(red));
    }

    private static Map<Integer, Integer> checkers(String text) {
        return Arrays.stream(text.split(" "))
                .filter(stack -> !stack.isEmpty())
                .map(stack -> (stack + "x1").split("x"))
                .collect(toMap(stack -> Integer.parseInt(stack[0]), stack -> Integer.parseInt(stack[1])));
    }

    /** A position met in random play, with White to roll. */
    public static Position reached(long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = new Board(Position.START, WHITE);
        List<Position> seen = new ArrayList<>();
        while (!board.isOver()) {
            seen.add(board.position());
            board.play(random.below(board.roll(random.die(), random.die())));
        }
        return random.pick(seen);
    }
}
