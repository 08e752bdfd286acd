package org.videau.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.Snapshot;

/**
 * The actions of a match so far, and what they lead to.
 *
 * @param version counts the actions that a player could have been answering: time passing is not one
 * @param lastTurn the latest completed turn of the game on the board
 */
public record MatchLog(
        Match match,
        List<Action> actions,
        List<Roll> rolls,
        int version,
        @Nullable LastTurn lastTurn) {

    public record LastTurn(int version, Side side, Roll roll, Position before, List<Move> moves) {}

    static MatchLog start(MatchOptions options, @Nullable Snapshot from) {
        return new MatchLog(from == null ? Match.start(options) : from.toMatch(options), List.of(), List.of(), 0, null);
    }

    public static boolean isTime(Action action) {
        return action instanceof Action.TimePasses || action instanceof Action.OpeningWait;
    }

    MatchLog after(List<Action> more) {
        Match current = match;
        List<Roll> allRolls = new ArrayList<>(rolls);
        int count = version;
        LastTurn last = lastTurn;
        for (Action action : more) {
            Match next = current.apply(action);
            count += isTime(action) ? 0 : 1;
            if (action instanceof Action.RollDice roll) {
                allRolls.add(roll.roll());
            } else if (action instanceof Action.OpeningRoll dice) {
                allRolls.add(new Roll(dice.white(), dice.red()));
                last = null;
            } else if (current.game().turn().isPresent()
                    && next.game().turnsPlayed() > current.game().turnsPlayed()) {
                Turn turn = current.game().turn().get();
                Play play = turn.legalPlays().stream()
                        .filter(legal -> legal.result().equals(next.game().position()))
                        .findFirst()
                        .orElseThrow();
                last = new LastTurn(count, turn.side(), turn.roll(), turn.startingPosition(), play.moves());
            }
            current = next;
        }
        return new MatchLog(
                current, Stream.concat(actions.stream(), more.stream()).toList(), allRolls, count, last);
    }
}
