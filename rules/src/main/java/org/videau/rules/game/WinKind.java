package org.videau.rules.game;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/** How much a game is worth before the cube (R19). */
public enum WinKind {
    SINGLE,
    GAMMON,
    BACKGAMMON;

    /** The win of a side that has borne off all its checkers. */
    public static WinKind of(Position position, Side winner) {
        Side loser = winner.opponent();
        if (position.checkers(loser, Position.OFF) > 0) {
            return SINGLE;
        }
        return position.rearmost(loser) >= Position.facing(Position.HOME_POINTS) ? BACKGAMMON : GAMMON;
    }

    /** The same for a board whose game {@link Board#isOver is over}. */
    public static WinKind of(Board board) {
        Side loser = board.onRoll();
        int left = 0;
        for (int points = board.occupied(loser); points != 0; points &= points - 1) {
            left += board.checkers(loser, Integer.numberOfTrailingZeros(points));
        }
        if (left < Position.CHECKERS) {
            return SINGLE;
        }
        return board.occupied(loser) >= 1 << Position.facing(Position.HOME_POINTS) ? BACKGAMMON : GAMMON;
    }

    public int points() {
        return ordinal() + 1;
    }
}
