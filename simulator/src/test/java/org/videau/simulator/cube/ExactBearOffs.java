package org.videau.simulator.cube;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;

/** The exact chance of winning a bear-off, by trying every play of every roll. It shares nothing with the engine's tables. */
final class ExactBearOffs {
    private static final List<Roll> ROLLS = Roll.distinct();
    /** With up to nine checkers. */
    private static final int HOME_BOARDS = 5005;

    private final Map<List<Integer>, Integer> numbers = new HashMap<>();
    /** By home board and roll, the home boards that it can lead to. */
    private final List<int[][]> results = new ArrayList<>();

    private final Map<Integer, float[]> wins = new HashMap<>();

    static Position random(SeededRandom random, int fewest, int most) {
        int[][] counts = new int[2][Position.BAR + 1];
        int checkers = fewest + random.below(most - fewest + 1);
        for (int[] side : counts) {
            IntStream.range(0, checkers).forEach(checker -> side[random.die()]++);
        }
        return Position.of((side, point) -> counts[side.ordinal()][point]);
    }

    /** White's, on roll. No gammon may be possible. */
    double equity(Position position) {
        return 2 * win(number(position, WHITE), number(position, RED)) - 1;
    }

    private double win(int mover, int waiting) {
        if (results.get(waiting).length == 0) {
            return 0;
        }
        float[] known = wins.computeIfAbsent(mover, any -> new float[HOME_BOARDS]);
        if (known[waiting] == 0) {
            double sum = 0;
            for (int roll = 0; roll < results.get(mover).length; roll++) {
                double least = 1;
                for (int result : results.get(mover)[roll]) {
                    least = Math.min(least, win(waiting, result));
                }
                sum += (ROLLS.get(roll).isDouble() ? 1 : 2) * (1 - least) / 36;
            }
            known[waiting] = (float) Math.max(sum, Float.MIN_NORMAL);
        }
        return known[waiting];
    }

    private int number(Position position, Side side) {
        List<Integer> home = IntStream.rangeClosed(1, Position.HOME_POINTS)
                .mapToObj(point -> position.checkers(side, point))
                .toList();
        if (!numbers.containsKey(home)) {
            int[][] next = position.hasBorneOffAll(side)
                    ? new int[0][]
                    : ROLLS.stream()
                            .map(roll -> LegalPlays.of(position, side, roll).stream()
                                    .map(Play::result)
                                    .mapToInt(result -> number(result, side))
                                    .toArray())
                            .toArray(int[][]::new);
            numbers.put(home, results.size());
            results.add(next);
        }
        return numbers.get(home);
    }
}
