package org.videau.rules.board;

import static org.videau.rules.board.Side.WHITE;

import java.util.List;

/** What a roll allows (R06 to R17). */
public final class LegalPlays {
    private static final ThreadLocal<Board> BOARD = ThreadLocal.withInitial(() -> new Board(Position.START, WHITE));

    private LegalPlays() {}

    /** One play for each distinct result. Never empty: a blocked roll has one play, with no move. */
    public static List<Play> of(Position position, Side side, Roll roll) {
        Board board = BOARD.get();
        board.reset(position, side);
        Play[] plays = new Play[board.roll(roll.first(), roll.second())];
        for (int number = 0; number < plays.length; number++) {
            List<Move> moves = board.moves(number);
            Position result = position;
            for (Move move : moves) {
                result = result.move(side, move);
            }
            plays[number] = new Play(moves, result);
        }
        return List.of(plays);
    }
}
