package org.videau.simulator.eval;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.videau.rules.board.Board;
import org.videau.rules.board.Roll;

/**
 * A position's chances for the side on roll, and how they were reached. With look-ahead, {@code afterRolls} holds the
 * opponent's outlook after the best play of each roll, in the order of {@link Roll#distinct}. Without, it is empty.
 */
public record Outlook(Endings endings, Kind kind, int pips, List<Outlook> afterRolls) {
    /** What sort of position it is, which says how fast its chances move. */
    public enum Kind {
        CONTACT,
        RACE,
        BEAR_OFF,
        OVER
    }

    static Outlook of(Board board, Endings endings, List<Outlook> afterRolls) {
        return new Outlook(endings, kindOf(board), Points.pips(board, board.onRoll()), afterRolls);
    }

    private static Kind kindOf(Board board) {
        if (board.isOver()) {
            return Kind.OVER;
        }
        return Points.isBearOff(board) ? Kind.BEAR_OFF : Points.isRace(board) ? Kind.RACE : Kind.CONTACT;
    }

    /** The opponent's outlook after a roll. There is none without look-ahead. */
    public Outlook after(Roll roll) {
        return afterRolls.get(Rolls.number(roll));
    }

    /** The mean, over the 36 rolls, of some measure of the opponent's outlook after each. */
    public double meanAfterRolls(ToDoubleFunction<Outlook> measure) {
        double mean = 0;
        for (int roll = 0; roll < Rolls.COUNT; roll++) {
            mean += Rolls.chance(roll) * measure.applyAsDouble(afterRolls.get(roll));
        }
        return mean;
    }
}
