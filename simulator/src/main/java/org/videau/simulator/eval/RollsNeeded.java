package org.videau.simulator.eval;

import java.util.Arrays;
import org.videau.rules.board.Position;

/** For each home board, the chance that each number of rolls reaches a goal, when played for the fewest on average. */
final class RollsNeeded {
    private static final float[] NONE = {1};

    private final float[][] chances = new float[HomeBoards.upTo(Position.CHECKERS)][];
    private final double[] means = new double[chances.length];

    /** Every board starts at the goal, until {@link #add} says otherwise. */
    RollsNeeded() {
        Arrays.fill(chances, NONE);
    }

    /** Works a board out from those that its rolls lead to, which must be in the table already. */
    void add(int board, int[][] results) {
        float[] sum = NONE;
        for (int roll = 0; roll < Rolls.COUNT; roll++) {
            int best = results[roll][0];
            for (int result : results[roll]) {
                best = means[result] < means[best] ? result : best;
            }
            float[] then = chances[best];
            sum = sum.length > then.length ? sum : Arrays.copyOf(sum, then.length + 1);
            for (int rolls = 0; rolls < then.length; rolls++) {
                sum[rolls + 1] += (float) (Rolls.chance(roll) * then[rolls]);
            }
            means[board] += Rolls.chance(roll) * (1 + means[best]);
        }
        sum[0] = 0;
        chances[board] = sum;
    }

    float[] of(int board) {
        return chances[board];
    }

    /** The chance that the first is done while the second still needs {@code margin} rolls or more than it took. */
    static float beats(float[] first, float[] second, int margin) {
        double chance = 0;
        double secondSlower = 0;
        for (int rolls = second.length - 1; rolls >= margin; rolls--) {
            secondSlower += second[rolls];
            chance += rolls - margin < first.length ? first[rolls - margin] * secondSlower : 0;
        }
        return (float) Math.min(1, chance);
    }
}
