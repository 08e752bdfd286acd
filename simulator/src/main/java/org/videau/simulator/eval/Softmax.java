package org.videau.simulator.eval;

/** Turns scores into chances that add up to 1. */
final class Softmax {
    /** A score that stands for no chance at all. */
    static final float IMPOSSIBLE = Float.NEGATIVE_INFINITY;

    /** Further below the best, a chance counts as none: denormal numbers would slow learning to a crawl. */
    private static final float RANGE = 20;

    private Softmax() {}

    static void apply(float[] scores, int count) {
        float best = IMPOSSIBLE;
        for (int i = 0; i < count; i++) {
            best = scores[i] > best ? scores[i] : best;
        }
        float total = 0;
        for (int i = 0; i < count; i++) {
            // StrictMath, so that a seed gives the same games on every machine.
            scores[i] = scores[i] < best - RANGE ? 0 : (float) StrictMath.exp(scores[i] - best);
            total += scores[i];
        }
        for (int i = 0; i < count; i++) {
            scores[i] /= total;
        }
    }
}
