package org.videau.simulator.analysis;

/**
 * One player's match in figures.
 *
 * @param countedMoves the unforced moves in which the choice changed something
 * @param checkerLoss a sum of normalised equity, as is {@code cubeLoss}
 * @param luck what their own rolls added to their chance of winning the match, or to their points in an unlimited session
 */
public record Performance(
        int unforcedMoves, int countedMoves, int closeCubes, double checkerLoss, double cubeLoss, double luck) {
    public static final Performance NONE = new Performance(0, 0, 0, 0, 0, 0);

    private static final int PR_SCALE = 500;

    static Performance of(Review review) {
        if (review instanceof Review.OfPlay play) {
            return new Performance(1, play.counted() ? 1 : 0, 0, play.loss(), 0, 0);
        }
        if (review instanceof Review.OfCube cube) {
            return new Performance(0, 0, cube.close() ? 1 : 0, 0, cube.loss(), 0);
        }
        return new Performance(0, 0, 0, 0, 0, ((Review.OfRoll) review).gain());
    }

    public Performance plus(Performance other) {
        return new Performance(
                unforcedMoves + other.unforcedMoves,
                countedMoves + other.countedMoves,
                closeCubes + other.closeCubes,
                checkerLoss + other.checkerLoss,
                cubeLoss + other.cubeLoss,
                luck + other.luck);
    }

    public int decisions() {
        return countedMoves + closeCubes;
    }

    /** From an error rate and the cube's part of it, with no luck. */
    public static Performance of(int decisions, double errorRate, int closeCubes, double cubeLoss) {
        return new Performance(
                decisions - closeCubes,
                decisions - closeCubes,
                closeCubes,
                Math.max(0, errorRate * decisions / PR_SCALE - cubeLoss),
                cubeLoss,
                0);
    }

    public Performance checkersAlone() {
        return new Performance(unforcedMoves, countedMoves, 0, checkerLoss, 0, 0);
    }

    public Performance cubeAlone() {
        return new Performance(0, 0, closeCubes, 0, cubeLoss, 0);
    }

    /** What players call PR: 500 times the equity lost a decision. It is 0 for someone who had none to make. */
    public double errorRate() {
        return PR_SCALE * (checkerLoss + cubeLoss) / Math.max(1, decisions());
    }
}
