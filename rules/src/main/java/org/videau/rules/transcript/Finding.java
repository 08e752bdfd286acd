package org.videau.rules.transcript;

import org.videau.rules.Message;
import org.videau.rules.Rule;
import org.videau.rules.board.Position;

/** Something in a transcript that the rules forbid, with the board on which it was done. */
public record Finding(int line, Rule rule, Message message, Position position) {
    /** Whether the written plays stop fitting the board here, so that the rest of the game's positions are guesses. */
    public boolean losesTheBoard() {
        return message.key().equals("finding.boardLost");
    }
}
