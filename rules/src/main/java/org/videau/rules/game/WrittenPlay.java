package org.videau.rules.game;

import static java.util.Comparator.comparingInt;

import java.util.Arrays;
import java.util.List;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/** Matches a play as people write it, in any order and with stops left out, to the legal play that it means. */
final class WrittenPlay {
    private WrittenPlay() {}

    /** The written play must leave the mover's checkers as the legal one does, and hit wherever it stops on a blot. */
    static Play resolve(Turn turn, List<Move> written) {
        Side side = turn.side();
        int[] expected = new int[Position.BAR + 1];
        Arrays.setAll(expected, point -> turn.startingPosition().checkers(side, point));
        for (Move move : written) {
            expected[move.from()]--;
            expected[move.to()]++;
        }
        return turn.legalPlays().stream()
                .filter(play -> leaves(play.result(), side, expected))
                .filter(play -> written.stream().allMatch(move -> play.result().opposing(side, move.to()) == 0))
                .min(comparingInt(play -> play.result().checkers(side.opponent(), Position.BAR)))
                .orElseThrow(() -> explain(turn, written));
    }

    private static boolean leaves(Position result, Side side, int[] expected) {
        for (int point = 0; point < expected.length; point++) {
            if (result.checkers(side, point) != expected[point]) {
                return false;
            }
        }
        return true;
    }

    /** Rear checkers first is the order that a legal play can always be made in, so what it trips on is the fault. */
    private static RuleException explain(Turn turn, List<Move> written) {
        Turn played = turn.restarted();
        try {
            for (Move move :
                    written.stream().sorted(comparingInt(Move::from).reversed()).toList()) {
                played = played.move(move);
            }
        } catch (RuleException refusal) {
            return refusal;
        }
        return unfinished(turn);
    }

    static RuleException unfinished(Turn turn) {
        return new RuleException(Rule.R09, "turn.unfinished", turn.playableDice());
    }
}
