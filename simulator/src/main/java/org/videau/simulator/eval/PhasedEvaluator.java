package org.videau.simulator.eval;

import java.util.Arrays;
import org.videau.rules.board.Board;
import org.videau.rules.game.WinKind;

/** Gives each position to what judges it best: the rules, the bear-off tables, the race network or the contact network. */
final class PhasedEvaluator implements Evaluator {
    private final Evaluator bearOff = new BearOffEvaluator();
    private final Evaluator race;
    private final Evaluator contact;

    PhasedEvaluator(Weights weights) {
        race = new NetworkEvaluator(new Pass(weights.race));
        contact = new NetworkEvaluator(new Pass(weights.contact));
    }

    @Override
    public void evaluate(Board board, float[] chances) {
        if (board.isOver()) {
            Arrays.fill(chances, 0);
            chances[Endings.LOSSES + WinKind.of(board).ordinal()] = 1;
        } else if (Points.isBearOff(board)) {
            bearOff.evaluate(board, chances);
        } else if (Points.isRace(board)) {
            race.evaluate(board, chances);
        } else {
            contact.evaluate(board, chances);
        }
    }
}
