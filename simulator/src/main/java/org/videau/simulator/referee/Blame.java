package org.videau.simulator.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Rule;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;

/** Names the rule behind a play that the engine should not have offered, or has left out. */
final class Blame {
    private Blame() {}

    static Rule forExtra(PlainTurn turn, Play play) {
        Side side = turn.side();
        Roll roll = turn.roll();
        List<Integer> dice = new ArrayList<>(
                roll.first() == roll.second()
                        ? Collections.nCopies(4, roll.first())
                        : List.of(roll.first(), roll.second()));
        PlainBoard board = turn.board();
        for (Move move : play.moves()) {
            int from = PlainBoard.place(side, move.from());
            int pips = move.from() - move.to();
            Optional<Integer> die = dice.stream()
                    .filter(left -> left == pips || (move.to() == 0 && left > pips))
                    .min(Comparator.naturalOrder());
            if (die.isEmpty() || board.on(side, from) == 0) {
                return forWrongDistance(turn, move);
            }
            Rule objection = PlainTurn.objection(board, side, from, die.get());
            if (objection != null) {
                return objection;
            }
            dice.remove(die.get());
            board = board.after(side, from, die.get());
        }
        if (!board.equals(PlainBoard.of(play.result()))) {
            return forWrongBoard(side, board, PlainBoard.of(play.result()));
        }
        int due = turn.moves(turn.results().keySet().iterator().next()).size();
        if (play.moves().size() == due) {
            return Rule.R10;
        }
        return due > 2 && play.moves().size() == 2 ? Rule.R11 : Rule.R09;
    }

    private static Rule forWrongDistance(PlainTurn turn, Move move) {
        if (move.to() >= move.from()) {
            return Rule.R03;
        }
        if (move.from() == Position.BAR && move.to() <= 6) {
            return Rule.R14;
        }
        if (move.to() == 0) {
            return Rule.R16;
        }
        return turn.roll().first() == turn.roll().second() ? Rule.R11 : Rule.R06;
    }

    static Rule forWrongBoard(Side mover, PlainBoard expected, PlainBoard actual) {
        Side other = mover.opponent();
        return expected.on(other, PlainBoard.BAR) == actual.on(other, PlainBoard.BAR) ? Rule.R01 : Rule.R12;
    }

    /** The most particular rule that every missing play relies on. */
    static Rule forMissing(PlainTurn turn, List<PlainBoard> missing) {
        for (Rule rule : List.of(Rule.R16, Rule.R15, Rule.R12, Rule.R14)) {
            if (missing.stream().allMatch(result -> reliesOn(turn.results().get(result), rule))) {
                return rule;
            }
        }
        return turn.roll().first() == turn.roll().second() ? Rule.R11 : Rule.R06;
    }

    private static boolean reliesOn(PlainTurn.@Nullable Route route, Rule rule) {
        return PlainTurn.Route.steps(route).stream().anyMatch(step -> step.allowedBy() == rule);
    }
}
