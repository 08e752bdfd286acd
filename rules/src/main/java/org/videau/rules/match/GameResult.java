package org.videau.rules.match;

import org.videau.rules.board.Side;
import org.videau.rules.game.WinKind;

/** How one game of a match ended, and what it scored. */
public record GameResult(Side winner, int points, WinKind kind, Ending ending) {

    public enum Ending {
        BORNE_OFF,
        RESIGNED,
        DOUBLE_PASSED
    }
}
