package org.videau.rules.tournament;

/** A score, in the order of the fixture's slots. */
public record Points(int a, int b) {
    public static final Points NONE = new Points(0, 0);

    /** The most that a match can give: a backgammon from one point away, on the highest cube that was worth turning. */
    public static int mostIn(int length) {
        return length - 1 + 3 * Integer.highestOneBit(2 * length - 1);
    }

    /** False only after a slip, or a cube turned for nothing. */
    public boolean isWithinReach(int length) {
        return Math.max(a, b) <= mostIn(length);
    }

    public Points swapped() {
        return new Points(b, a);
    }

    @Override
    public String toString() {
        return a + "–" + b;
    }
}
