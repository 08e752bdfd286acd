package org.videau.simulator.eval;

import static org.videau.rules.board.Side.WHITE;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;

/** Picks the few plays that deserve a proper look, with a tiny network that has learnt to guess the large one's choice. */
final class Shortlist {
    /** No roll has more plays: four moves among 15 checkers, with repeats. */
    static final int MOST_PLAYS = 3060;

    private final Network network;
    private final float[] outputWeights;
    private final Signals signals = new Signals(ShortlistInputs.COUNT);
    private final Board after = new Board(Position.START, WHITE);
    private final float[] shared;
    private final float[] sums;
    private final float[] scores = new float[MOST_PLAYS];

    Shortlist(Network network) {
        this.network = network;
        outputWeights = new float[network.inputs(1)];
        for (int unit = 0; unit < outputWeights.length; unit++) {
            outputWeights[unit] = network.layers[1][unit][0];
        }
        shared = new float[outputWeights.length];
        sums = new float[outputWeights.length];
    }

    /**
     * Fills {@code kept} with the numbers of the likeliest plays, best first, and counts them. A play is left out if its
     * score, the logarithm of its odds of being best, is more than {@code margin} below the first one's.
     */
    int pick(Board board, int plays, float margin, int[] kept) {
        score(board, plays);
        float least = Float.NEGATIVE_INFINITY;
        for (int count = 0; count < Math.min(plays, kept.length); count++) {
            int best = 0;
            for (int play = 1; play < plays; play++) {
                best = scores[play] > scores[best] ? play : best;
            }
            if (scores[best] < least) {
                return count;
            }
            least = count == 0 ? scores[best] - margin : least;
            kept[count] = best;
            scores[best] = Float.NEGATIVE_INFINITY;
        }
        return Math.min(plays, kept.length);
    }

    private void score(Board board, int plays) {
        signals.clear();
        ShortlistInputs.before(board, signals);
        System.arraycopy(network.biases(0), 0, shared, 0, shared.length);
        signals.addRows(network.layers[0], shared);
        for (int play = 0; play < plays; play++) {
            after.follow(board, play);
            signals.clear();
            ShortlistInputs.after(board, after, signals);
            System.arraycopy(shared, 0, sums, 0, sums.length);
            signals.addRows(network.layers[0], sums);
            scores[play] = output();
        }
    }

    private float output() {
        for (int unit = 0; unit < sums.length; unit++) {
            sums[unit] = (sums[unit] + Math.abs(sums[unit])) * outputWeights[unit];
        }
        float total = 0;
        for (int unit = 0; unit < sums.length; unit += 4) {
            // Grouped, so that each addition need not wait for the one before.
            total += (sums[unit] + sums[unit + 1]) + (sums[unit + 2] + sums[unit + 3]);
        }
        return total / 2;
    }
}
