package org.videau.simulator.eval;

/** The chances of the six ways that a game can end for one side, if no cube ends it first. They add up to 1. */
public record Endings(
        double winSingle,
        double winGammon,
        double winBackgammon,
        double loseSingle,
        double loseGammon,
        double loseBackgammon) {
    /** Where a sum starts. */
    public static final Endings NONE = new Endings(0, 0, 0, 0, 0, 0);

    static final int COUNT = 6;

    /** Where the losses start, in an array of chances. */
    static final int LOSSES = 3;

    static Endings of(float[] chances) {
        return new Endings(chances[0], chances[1], chances[2], chances[3], chances[4], chances[5]);
    }

    float[] toArray() {
        return new float[] {
            (float) winSingle,
            (float) winGammon,
            (float) winBackgammon,
            (float) loseSingle,
            (float) loseGammon,
            (float) loseBackgammon
        };
    }

    public double win() {
        return winSingle + winGammon + winBackgammon;
    }

    /** The expected points, without a cube. */
    public double equity() {
        return Stakes.POINTS.worth(this);
    }

    /** The same chances, as the other side sees them. */
    public Endings opposite() {
        return new Endings(loseSingle, loseGammon, loseBackgammon, winSingle, winGammon, winBackgammon);
    }

    /** These chances, and a multiple of others: a step in working out a mean. */
    public Endings plus(double times, Endings other) {
        return new Endings(
                winSingle + times * other.winSingle,
                winGammon + times * other.winGammon,
                winBackgammon + times * other.winBackgammon,
                loseSingle + times * other.loseSingle,
                loseGammon + times * other.loseGammon,
                loseBackgammon + times * other.loseBackgammon);
    }
}
