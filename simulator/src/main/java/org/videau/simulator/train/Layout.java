package org.videau.simulator.train;

import java.util.stream.IntStream;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;

/** Checkers being set down for a training game. Those that find no room are left borne off. */
final class Layout {
    private static final int TRIES = 20;

    private final int[][] counts = new int[2][Position.BAR + 1];
    private final SeededRandom random;

    Layout(SeededRandom random) {
        this.random = random;
    }

    int left(Side side) {
        return Position.CHECKERS - IntStream.of(counts[side.ordinal()]).sum();
    }

    /** Unless the other side is there. */
    boolean put(Side side, int point, int checkers) {
        boolean free = point == Position.BAR || counts[side.opponent().ordinal()][Position.facing(point)] == 0;
        counts[side.ordinal()][point] += free ? Math.min(checkers, left(side)) : 0;
        return free;
    }

    /** One at a time, anywhere between two of its points. */
    void scatter(Side side, int checkers, int nearest, int furthest) {
        for (int placed = 0, tries = 0; placed < checkers && tries < TRIES * checkers; tries++) {
            placed += put(side, between(nearest, furthest), 1) ? 1 : 0;
        }
    }

    /** Both included. */
    int between(int least, int most) {
        return least + random.below(most - least + 1);
    }

    Position position() {
        return Position.of((side, point) -> counts[side.ordinal()][point]);
    }
}
