package org.videau.rules.game;

import org.videau.rules.board.Side;

/** What a game is waiting for. */
public sealed interface Phase {

    record ChoosingStarter() implements Phase {}

    record ToRoll(Side side) implements Phase {}

    record Moving(Turn turn) implements Phase {}

    /** If the offer is turned down, the game goes back to {@code interrupted}. */
    record Resigning(Side side, WinKind kind, Phase interrupted) implements Phase {}

    record Over(Side winner, WinKind kind, boolean resigned) implements Phase {}
}
