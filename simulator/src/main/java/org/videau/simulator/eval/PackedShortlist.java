package org.videau.simulator.eval;

import java.util.Arrays;
import org.videau.rules.board.Position;

/**
 * The shortlisting network in whole numbers, four units to a long. Its rows are so short that a vectorised loop would spend most of its
 * time starting and ending. Each unit's weights are multiplied by its output weight, so that a score is a plain sum.
 */
final class PackedShortlist {
    static final int UNITS = 64;
    private static final int LANES = 4;
    private static final int LANE_BITS = 16;
    private static final int WORDS = UNITS / LANES;
    /** A lane holds its sum plus this, so that it is never negative. */
    private static final long ZEROS = 0x8000_8000_8000_8000L;

    private static final long EVEN_LANES = 0x0000_FFFF_0000_FFFFL;
    /** The checkers, three measures, those borne off in one play, and the bias. */
    private static final int MOST_TERMS = 2 * Position.CHECKERS + 8;

    /** For each input, its row and then the opposite. */
    private final long[] rows = new long[2 * ShortlistInputs.COUNT * WORDS];

    private final long[] biases = new long[WORDS];
    /** The lanes of the units that count against a play. */
    private final long[] against = new long[WORDS];

    private final float scale;

    PackedShortlist(Network network) {
        float largest = Float.MIN_NORMAL;
        for (float[] row : network.layers[0]) {
            for (int unit = 0; unit < UNITS; unit++) {
                largest = Math.max(largest, Math.abs(row[unit] * network.layers[1][unit][0]));
            }
        }
        scale = (Short.MAX_VALUE / (float) MOST_TERMS - 1) / largest;
        Arrays.fill(biases, ZEROS);
        for (int unit = 0; unit < UNITS; unit++) {
            float output = network.layers[1][unit][0];
            int word = unit / LANES;
            int shift = unit % LANES * LANE_BITS;
            against[word] |= output < 0 ? 0xFFFFL << shift : 0;
            biases[word] += (long) Math.round(network.biases(0)[unit] * output * scale) << shift;
            for (int input = 0; input < ShortlistInputs.COUNT; input++) {
                long weight = (long) Math.round(network.layers[0][input][unit] * output * scale) << shift;
                rows[2 * input * WORDS + word] += weight;
                rows[(2 * input + 1) * WORDS + word] -= weight;
            }
        }
    }

    /** What a score of 1 comes to. */
    float scale() {
        return scale;
    }

    static long[] newSums() {
        return new long[WORDS];
    }

    /** The sums for what all the plays of a roll share. */
    void start(ShortlistInputs inputs, long[] sums) {
        for (int word = 0; word < WORDS; word++) {
            long sum = biases[word];
            for (int term = 0; term < inputs.size; term++) {
                sum += rows[inputs.terms[term] * WORDS + word];
            }
            sums[word] = sum;
        }
    }

    /** A play's score, but for a constant. */
    int score(ShortlistInputs inputs, long[] shared) {
        long total = 0;
        for (int word = 0; word < WORDS; word += 4) {
            long a = shared[word];
            long b = shared[word + 1];
            long c = shared[word + 2];
            long d = shared[word + 3];
            for (int term = 0; term < inputs.size; term++) {
                int at = inputs.terms[term] * WORDS + word;
                a += rows[at];
                b += rows[at + 1];
                c += rows[at + 2];
                d += rows[at + 3];
            }
            total += rectified(a, word) + rectified(b, word + 1) + rectified(c, word + 2) + rectified(d, word + 3);
        }
        return (int) total + (int) (total >>> Integer.SIZE);
    }

    /** Lanes on the silent side of zero become zero. They are then added in pairs, into two lanes that are twice as wide. */
    private long rectified(long sums, int word) {
        long kept = (((sums & ZEROS) >>> (LANE_BITS - 1)) * 0xFFFF) ^ against[word];
        long lanes = (sums & kept) | (ZEROS & ~kept);
        return (lanes & EVEN_LANES) + ((lanes >>> LANE_BITS) & EVEN_LANES);
    }
}
