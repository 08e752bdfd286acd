package org.videau.simulator.eval;

import org.videau.rules.board.Board;
import org.videau.rules.board.Roll;

/** The 21 different rolls, by number, for loops that must not allocate. */
final class Rolls {
    private static final Roll[] ALL = Roll.distinct().toArray(Roll[]::new);

    static final int COUNT = ALL.length;

    private Rolls() {}

    /** Rolls on a board, and counts the plays. */
    static int roll(Board board, int number) {
        return board.roll(ALL[number].first(), ALL[number].second());
    }

    static double chance(int number) {
        return (ALL[number].isDouble() ? 1.0 : 2.0) / (Roll.FACES * Roll.FACES);
    }

    static int number(Roll roll) {
        return roll.high() * (roll.high() - 1) / 2 + roll.low() - 1;
    }
}
