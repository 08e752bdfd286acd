package org.videau.simulator.eval;

import java.util.Arrays;
import org.videau.rules.board.Board;
import org.videau.rules.game.WinKind;

/** Gives each position to what judges it best: the rules, the bear-off tables, or the network of its stage. */
final class PhasedEvaluator implements Evaluator {
    private final Evaluator bearOff = new BearOffEvaluator();
    private final Evaluator[] byStage;

    PhasedEvaluator(Weights weights) {
        byStage = weights.judges.stream()
                .map(network -> new NetworkEvaluator(new Pass(network)))
                .toArray(Evaluator[]::new);
    }

    @Override
    public void evaluate(Board board, float[] chances) {
        if (board.isOver()) {
            Arrays.fill(chances, 0);
            chances[Endings.LOSSES + WinKind.of(board).ordinal()] = 1;
        } else if (Points.isBearOff(board)) {
            bearOff.evaluate(board, chances);
        } else {
            byStage[Stage.of(board, 0).ordinal()].evaluate(board, chances);
        }
    }
}
