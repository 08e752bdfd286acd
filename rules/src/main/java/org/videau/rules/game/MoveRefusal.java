package org.videau.rules.game;

import java.util.List;
import java.util.Optional;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;

/** Finds the rule that best explains to a player why a move is not among the legal ones. */
final class MoveRefusal {
    private MoveRefusal() {}

    static RuleException explain(Turn turn, Move move) {
        if (turn.diceLeft().isEmpty()) {
            return new RuleException(turn.roll().isDouble() ? Rule.R11 : Rule.R06, "move.noDiceLeft");
        }
        return Step.objectionToMove(turn.position(), turn.side(), move)
                .map(objection -> objection.against(turn.side()))
                .or(() -> withOneDie(turn, move))
                .orElseGet(() -> withSeveralDice(turn, move));
    }

    private static Optional<RuleException> withOneDie(Turn turn, Move move) {
        return turn.diceLeft().stream()
                .filter(die -> Move.by(move.from(), die).equals(move))
                .findFirst()
                .map(die -> Step.objectionToDie(turn.position(), turn.side(), move.from(), die)
                        .map(objection -> objection.against(turn.side()))
                        .orElseGet(() -> wastesADie(turn)));
    }

    private static RuleException wastesADie(Turn turn) {
        return turn.playableDice() == 1
                ? new RuleException(Rule.R10, "move.largerDie", turn.roll().high())
                : new RuleException(Rule.R09, "move.bothDice");
    }

    private static RuleException withSeveralDice(Turn turn, Move move) {
        if (move.to() == Position.OFF) {
            return Step.objectionToDie(turn.position(), turn.side(), move.from(), move.distance())
                    .orElse(new Step.Objection(Rule.R16, "move.cannotBearOff"))
                    .against(turn.side());
        }
        if (!isSumOfDice(turn.diceLeft(), move.distance())) {
            boolean enteringElsewhere = move.from() == Position.BAR && move.to() <= Position.HOME_POINTS;
            return enteringElsewhere
                    ? new RuleException(Rule.R14, "move.entrySide")
                    : new RuleException(Rule.R06, "move.wrongDistance", move.distance());
        }
        if (move.from() == Position.BAR && turn.position().checkers(turn.side(), Position.BAR) > 1) {
            return new RuleException(Rule.R13, "move.enterFirst", turn.side().label());
        }
        return Step.blocked(turn.position(), turn.side(), move)
                .orElse(new Step.Objection(Rule.R06, "move.noTouchdown"))
                .against(turn.side());
    }

    private static boolean isSumOfDice(List<Integer> dice, int distance) {
        int sum = 0;
        for (int die : dice) {
            sum += die;
            if (sum == distance) {
                return true;
            }
        }
        return false;
    }
}
