package org.videau.rules.match;

import static org.videau.rules.board.Side.WHITE;

import org.videau.rules.board.Side;

/** Match points. */
public record Score(int white, int red) {
    public static final Score LOVE_ALL = new Score(0, 0);

    public int of(Side side) {
        return side == WHITE ? white : red;
    }

    public int leading() {
        return Math.max(white, red);
    }

    public Score plus(Side side, int points) {
        return side == WHITE ? new Score(white + points, red) : new Score(white, red + points);
    }

    @Override
    public String toString() {
        return white + "–" + red;
    }
}
