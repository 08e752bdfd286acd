package org.videau.simulator.cube;

import static org.videau.rules.board.Side.WHITE;

import org.jspecify.annotations.Nullable;
import org.videau.rules.board.Side;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Cube;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.simulator.eval.Endings;

/**
 * What one game is played for. In an unlimited session, which has no table, a value is in points. In a match it runs from
 * -1 for the match lost to 1 for the match won. Either way, one side's value is the opposite of the other's.
 */
record Payoffs(
        MatchOptions options, @Nullable MatchEquities table, int whiteNeeds, int redNeeds, boolean crawfordGame) {
    static Payoffs of(MatchOptions options, Score score, boolean crawfordGame) {
        return options.isUnlimited()
                ? new Payoffs(options, null, Integer.MAX_VALUE, Integer.MAX_VALUE, false)
                : new Payoffs(
                        options,
                        MatchEquities.of(options),
                        options.length() - score.white(),
                        options.length() - score.red(),
                        crawfordGame);
    }

    double win(Side winner, int points) {
        return table == null
                ? points
                : table.value(needs(winner) - points, needs(winner.opponent()), Math.min(whiteNeeds, redNeeds) == 1);
    }

    double win(Side winner, WinKind kind, Cube cube) {
        boolean gammonsCount = options.gammons() && !(options.jacoby() && cube.owner() == null);
        return win(winner, cube.value() * (gammonsCount ? kind.points() : 1));
    }

    /** The value of a win, on average over the kinds of win in these endings. */
    double meanWin(Side winner, Endings endings, Cube cube) {
        if (endings.win() <= 0) {
            return win(winner, cube.value());
        }
        return (endings.winSingle() * win(winner, WinKind.SINGLE, cube)
                        + endings.winGammon() * win(winner, WinKind.GAMMON, cube)
                        + endings.winBackgammon() * win(winner, WinKind.BACKGAMMON, cube))
                / endings.win();
    }

    /** Whether a side may double, and has anything to gain: the cube is dead to one whom it already takes to the end. */
    boolean canUse(Side side, Cube cube) {
        return options.cube()
                && !crawfordGame
                && cube.owner() != side.opponent()
                && allows(2 * cube.value())
                && needs(side) > cube.value();
    }

    /** Whether a side can double at no risk, since losing the present stake already loses the match. */
    boolean isFree(Side side, Cube cube) {
        return canUse(side, cube) && needs(side.opponent()) <= cube.value();
    }

    boolean allows(int cubeValue) {
        return cubeValue <= (options.cubeLimit() == 0 ? Cube.MAX_VALUE : options.cubeLimit());
    }

    private int needs(Side side) {
        return side == WHITE ? whiteNeeds : redNeeds;
    }
}
