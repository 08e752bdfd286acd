package org.videau.rules.game;

import java.util.List;
import org.videau.rules.board.Move;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;

/** Something that happens in a game. A game is the list of its actions. */
public sealed interface Action {

    /** Each side's single die, to choose the starter (R04). */
    record OpeningRoll(int white, int red) implements Action {}

    record RollDice(Side side, Roll roll) implements Action {}

    /** One checker, by one die or by several. */
    record MoveChecker(Side side, Move move) implements Action {}

    /** Takes back the last {@link MoveChecker} of a turn that has not ended. */
    record Undo(Side side) implements Action {}

    record EndTurn(Side side) implements Action {}

    /** A whole turn, judged by the position that it reaches: the moves may come in any order, joined or not. */
    record PlayTurn(Side side, List<Move> moves) implements Action {
        public PlayTurn {
            moves = List.copyOf(moves);
        }
    }

    /** Offers to give up the game for this much (R24). */
    record Resign(Side side, WinKind kind) implements Action {}

    record AnswerResignation(Side side, boolean accepted) implements Action {}

    /** An action with the doubling cube, which only a match has (R20, R21). */
    record UseCube(Side side, CubeAction action) implements Action {}

    /** Time goes by for whoever must act. It only matters to a match with a clock. */
    record TimePasses(long millis) implements Action {}

    /** Time goes by for a side whose opponent has thrown their opening die. */
    record OpeningWait(Side side, long millis) implements Action {}

    /** The players stop an unlimited session, between two games. */
    record EndSession() implements Action {}
}
