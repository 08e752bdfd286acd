package org.videau.simulator.eval;

import org.videau.rules.board.Board;
import org.videau.rules.board.Side;

/**
 * Which network judges a position. Contact is split by the pip counts alone, since the plays of one roll share those unless they hit,
 * and so are nearly always compared by one network.
 */
enum Stage {
    CONTACT,
    /** One side is far behind or nearly home: back games, bearing off against an anchor, and containing a checker that was hit late. */
    LATE_CONTACT,
    RACE;

    /** Both networks learn from positions within so many pips of the line, so that they agree there. */
    static final int OVERLAP = 10;

    private static final int FAR_BEHIND = 55;
    private static final int NEARLY_HOME = 85;

    /** {@code shift} moves the line by so many pips. */
    static Stage of(Board board, int shift) {
        if (Points.isRace(board)) {
            return RACE;
        }
        int white = Points.pips(board, Side.WHITE);
        int red = Points.pips(board, Side.RED);
        return Math.abs(white - red) > FAR_BEHIND + shift || Math.min(white, red) < NEARLY_HOME - shift
                ? LATE_CONTACT
                : CONTACT;
    }
}
