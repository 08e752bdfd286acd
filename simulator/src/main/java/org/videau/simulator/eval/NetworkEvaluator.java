package org.videau.simulator.eval;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/** A network's opinion of a position, with the endings that can no longer happen ruled out. */
final class NetworkEvaluator implements Evaluator {
    private final Pass pass;
    private final Inputs inputs;

    NetworkEvaluator(Pass pass) {
        this.pass = pass;
        inputs = new Inputs(pass.into(0));
    }

    @Override
    public void evaluate(Board board, float[] chances) {
        inputs.describe(board);
        System.arraycopy(pass.run(), 0, chances, 0, Endings.COUNT);
        ruleOut(board, board.onRoll().opponent(), chances, 0);
        ruleOut(board, board.onRoll(), chances, Endings.LOSSES);
        Softmax.apply(chances, Endings.COUNT);
    }

    private static void ruleOut(Board board, Side loser, float[] scores, int single) {
        if (Points.checkersLeft(board, loser) < Position.CHECKERS) {
            scores[single + 1] = Softmax.IMPOSSIBLE;
            scores[single + 2] = Softmax.IMPOSSIBLE;
        } else if (Points.isRace(board) && (board.occupied(loser) & Points.FAR_HOME) == 0) {
            scores[single + 2] = Softmax.IMPOSSIBLE;
        }
    }
}
