package org.videau.simulator.eval;

/** What each ending is worth to one side, and costs the other. The losses are the lower numbers. */
public record Stakes(
        double winSingle,
        double winGammon,
        double winBackgammon,
        double loseSingle,
        double loseGammon,
        double loseBackgammon) {
    /** A cubeless game in which gammons count. */
    public static final Stakes POINTS = new Stakes(1, 2, 3, -1, -2, -3);

    public double worth(Endings endings) {
        return winSingle * endings.winSingle()
                + winGammon * endings.winGammon()
                + winBackgammon * endings.winBackgammon()
                + loseSingle * endings.loseSingle()
                + loseGammon * endings.loseGammon()
                + loseBackgammon * endings.loseBackgammon();
    }

    /** The worth of a play, from the chances that it leaves to the opponent. */
    double worthAgainst(float[] chances) {
        return loseSingle * chances[0]
                + loseGammon * chances[1]
                + loseBackgammon * chances[2]
                + winSingle * chances[3]
                + winGammon * chances[4]
                + winBackgammon * chances[5];
    }

    Stakes opposite() {
        return new Stakes(-loseSingle, -loseGammon, -loseBackgammon, -winSingle, -winGammon, -winBackgammon);
    }
}
