package org.videau.rules.game;

import java.util.Optional;
import java.util.stream.IntStream;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;

/** The rules for one checker and one die, worded as refusals. Which whole plays are legal is the generator's business. */
final class Step {
    private Step() {}

    /** Why the checker cannot be moved there, whatever the dice. */
    static Optional<Objection> objectionToMove(Position position, Side side, Move move) {
        if (position.checkers(side, move.from()) == 0) {
            return objection(Rule.R06, "move.noChecker");
        }
        boolean onBar = position.checkers(side, Position.BAR) > 0;
        if (onBar && move.from() != Position.BAR) {
            return move.to() == Position.OFF ? notAllHome(position, side) : objection(Rule.R13, "move.enterFirst");
        }
        if (move.distance() <= 0) {
            return objection(Rule.R03, "move.backwards");
        }
        return Optional.empty();
    }

    static Optional<Objection> objectionToDie(Position position, Side side, int from, int die) {
        Move move = Move.by(from, die);
        return objectionToMove(position, side, move).or(() -> {
            if (move.to() != Position.OFF) {
                return blocked(position, side, move);
            }
            if (position.rearmost(side) > Position.HOME_POINTS) {
                return notAllHome(position, side);
            }
            return die > from && position.rearmost(side) > from
                    ? objection(Rule.R16, "move.notRearmost")
                    : Optional.empty();
        });
    }

    static boolean canPlay(Position position, Side side, int die) {
        return IntStream.rangeClosed(1, Position.BAR)
                .anyMatch(from -> objectionToDie(position, side, from, die).isEmpty());
    }

    static Optional<Objection> blocked(Position position, Side side, Move move) {
        if (position.opposing(side, move.to()) < 2) {
            return Optional.empty();
        }
        boolean entering = move.from() == Position.BAR && move.distance() <= Roll.FACES;
        return entering ? objection(Rule.R13, "move.entryBlocked") : objection(Rule.R08, "move.blocked");
    }

    private static Optional<Objection> notAllHome(Position position, Side side) {
        return position.checkers(side, Position.OFF) > 0
                ? objection(Rule.R17, "move.homeAgainFirst")
                : objection(Rule.R15, "move.notAllHome");
    }

    private static Optional<Objection> objection(Rule rule, String key) {
        return Optional.of(new Objection(rule, key));
    }

    /** A refusal not yet thrown: most are met while trying routes, and never shown. */
    record Objection(Rule rule, String key) {
        RuleException against(Side side) {
            return new RuleException(rule, key, side.label());
        }
    }
}
