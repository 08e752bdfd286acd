package org.videau.rules.tournament;

import org.videau.rules.RefusedException;

/**
 * What a match is worth in a table of groups or of a Swiss.
 *
 * @param draw for a drawn meeting of teams, and never less than for a loss
 * @param forfeit for the absentee, whose opponent gets a win
 * @param byDifference whether equal points go by the difference of scores, before any tie-break
 */
public record TablePoints(int win, int draw, int loss, int forfeit, boolean byDifference) {
    public static final int MOST = 10;
    public static final TablePoints USUAL = new TablePoints(1, 0, 0, 0, false);
    public static final TablePoints FOR_TEAMS = new TablePoints(2, 1, 0, 0, false);

    public TablePoints {
        if (win > MOST || forfeit < -MOST || forfeit > loss || loss >= win || draw < 0 || draw > win) {
            throw new RefusedException("points.order", MOST);
        }
        draw = Math.max(draw, loss);
    }

    int of(Result result, int entry) {
        return result.winner() == entry
                ? win
                : result.isDraw() ? draw : result.kind() == Result.Kind.PLAYED ? loss : forfeit;
    }
}
