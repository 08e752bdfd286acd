package org.videau.rules.match;

import org.jspecify.annotations.Nullable;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Side;

/** The doubling cube. Without an owner it is centred. */
public record Cube(int value, @Nullable Side owner) {
    /** The most that a GNU Match ID can hold, and so the limit of a cube that has none. */
    public static final int MAX_VALUE = 1 << 15;

    public static final Cube CENTRED = new Cube(1, null);

    public Cube {
        if (!isValue(value)) {
            throw new RuleException(Rule.R21, "cube.value", value, MAX_VALUE);
        }
    }

    public static boolean isValue(int value) {
        return Integer.bitCount(value) == 1 && value > 0 && value <= MAX_VALUE;
    }
}
