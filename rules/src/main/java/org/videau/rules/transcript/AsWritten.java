package org.videau.rules.transcript;

import static java.util.Comparator.comparingInt;

import java.util.List;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/** Where an illegal play leaves the checkers. It is not {@code complete} if some move could not physically be made. */
record AsWritten(Position position, boolean complete) {

    static AsWritten play(Position start, Side side, List<Move> moves) {
        Position position = start;
        boolean complete = true;
        for (Move move :
                moves.stream().sorted(comparingInt(Move::from).reversed()).toList()) {
            if (position.checkers(side, move.from()) > 0 && position.opposing(side, move.to()) < 2) {
                position = position.move(side, move);
            } else {
                complete = false;
            }
        }
        return new AsWritten(position, complete);
    }
}
