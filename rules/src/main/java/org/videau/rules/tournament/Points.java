package org.videau.rules.tournament;

/** A score, in the order of the fixture's slots. */
public record Points(int a, int b) {
    public static final Points NONE = new Points(0, 0);

    public Points swapped() {
        return new Points(b, a);
    }

    @Override
    public String toString() {
        return a + "–" + b;
    }
}
