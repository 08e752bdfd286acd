package org.videau.simulator.eval;

/** The exact chance of winning when both sides have at most six checkers left, each playing with an eye on the other. */
final class ShortBearOffs {
    static final int BOARDS = HomeBoards.upTo(6);

    /** {@code wins[on roll][waiting]}. Against an empty board, it stays 0. */
    private final float[][] wins = new float[BOARDS][BOARDS];

    /** Takes, for each home board, what {@link HomeBoards#results} gives. */
    ShortBearOffs(int[][][] results) {
        // A play lowers one of the two numbers, so their sum orders the work.
        for (int sum = 2; sum < 2 * BOARDS; sum++) {
            for (int mover = Math.max(1, sum - BOARDS + 1); mover < Math.min(sum, BOARDS); mover++) {
                wins[mover][sum - mover] = solve(results[mover], wins[sum - mover]);
            }
        }
    }

    private static float solve(int[][] results, float[] opponentWins) {
        double win = 0;
        for (int roll = 0; roll < Rolls.COUNT; roll++) {
            float least = 1;
            for (int result : results[roll]) {
                least = opponentWins[result] < least ? opponentWins[result] : least;
            }
            win += Rolls.chance(roll) * (1 - least);
        }
        return (float) win;
    }

    float win(int onRoll, int waiting) {
        return wins[onRoll][waiting];
    }
}
