package org.videau.rules.board;

import java.util.List;

/** A whole turn: its moves in playing order, one for each die used, and where they lead. */
public record Play(List<Move> moves, Position result) {
    public Play {
        moves = List.copyOf(moves);
    }
}
