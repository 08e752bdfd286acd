package org.videau.rules.board;

import java.util.List;
import java.util.stream.IntStream;
import org.videau.rules.RefusedException;

/** Two dice, in the order they were thrown. */
public record Roll(int first, int second) {
    public static final int FACES = 6;

    public Roll {
        if (first < 1 || first > FACES || second < 1 || second > FACES) {
            throw new RefusedException("roll.invalid", first + "-" + second);
        }
    }

    /** Reads {@code 65}, {@code 6-5} or {@code 6 5}. */
    public static Roll parse(String text) {
        String digits = text.strip();
        if (!digits.matches("[1-6][-, ]?[1-6]")) {
            throw new RefusedException("roll.invalid", digits);
        }
        return new Roll(digits.charAt(0) - '0', digits.charAt(digits.length() - 1) - '0');
    }

    /** The 21 different rolls, larger die first. */
    public static List<Roll> distinct() {
        return IntStream.rangeClosed(1, FACES)
                .boxed()
                .flatMap(high -> IntStream.rangeClosed(1, high).mapToObj(low -> new Roll(high, low)))
                .toList();
    }

    public int high() {
        return Math.max(first, second);
    }

    public int low() {
        return Math.min(first, second);
    }

    public boolean isDouble() {
        return first == second;
    }

    /** The distances to play, smaller first: four of them for a double (R11). */
    public List<Integer> dice() {
        return isDouble() ? List.of(first, first, first, first) : List.of(low(), high());
    }

    @Override
    public String toString() {
        return "" + first + second;
    }
}
