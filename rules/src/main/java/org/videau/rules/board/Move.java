package org.videau.rules.board;

import org.videau.rules.RefusedException;

/** One checker going from a point to another, as its side counts them. Nothing says yet that it is legal. */
public record Move(int from, int to) {
    public Move {
        if (from <= Position.OFF || from > Position.BAR || to < Position.OFF || to >= Position.BAR) {
            throw new RefusedException("move.offBoard", from, to);
        }
    }

    /** The move that a die makes from a point, bearing off if it goes past the last point. */
    public static Move by(int from, int die) {
        return new Move(from, Math.max(Position.OFF, from - die));
    }

    public int distance() {
        return from - to;
    }
}
