package org.videau.simulator.eval;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/** Sets of points as bit masks: bit n is point n as one side counts them, and bit 25 its bar. */
final class Points {
    static final int BAR = 1 << Position.BAR;
    static final int BOARD = BAR - 2;
    static final int HOME = (1 << (Position.HOME_POINTS + 1)) - 2;

    /** The other side's home. */
    static final int FAR_HOME = HOME << (Position.POINTS - Position.HOME_POINTS);

    private Points() {}

    /** The same points as the other side counts them. The bar is left out. */
    static int mirror(int points) {
        return Integer.reverse(points & BOARD) >>> (Integer.SIZE - 1 - Position.BAR);
    }

    /** The point furthest from home, or 0 if there is none. */
    static int rearmost(int points) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(points | 1);
    }

    static int blots(Board board, Side side) {
        return board.occupied(side) & ~board.stacked(side) & BOARD;
    }

    /** Whether the two sides have passed each other. */
    static boolean isRace(Board board) {
        return rearmost(board.occupied(WHITE)) + rearmost(board.occupied(RED)) < Position.BAR;
    }

    static boolean isBearOff(Board board) {
        return ((board.occupied(WHITE) | board.occupied(RED)) & ~HOME) == 0;
    }

    static int checkersLeft(Board board, Side side) {
        int checkers = 0;
        for (int left = board.occupied(side); left != 0; left &= left - 1) {
            checkers += board.checkers(side, Integer.numberOfTrailingZeros(left));
        }
        return checkers;
    }

    static int pips(Board board, Side side) {
        int pips = 0;
        for (int left = board.occupied(side); left != 0; left &= left - 1) {
            int point = Integer.numberOfTrailingZeros(left);
            pips += point * board.checkers(side, point);
        }
        return pips;
    }
}
