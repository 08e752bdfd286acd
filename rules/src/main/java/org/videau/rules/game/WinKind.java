package org.videau.rules.game;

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

    public int points() {
        return ordinal() + 1;
    }
}
