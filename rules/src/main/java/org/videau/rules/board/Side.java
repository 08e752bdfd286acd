package org.videau.rules.board;

import org.videau.rules.Message;

/** One of the two players. */
public enum Side {
    WHITE,
    RED;

    public Side opponent() {
        return this == WHITE ? RED : WHITE;
    }

    /** Converts between this side's count of a point (1 to 24) and the number printed on the board (R03). */
    public int boardPoint(int point) {
        return this == WHITE ? point : Position.facing(point);
    }

    public Message label() {
        return Message.of("side." + name());
    }
}
