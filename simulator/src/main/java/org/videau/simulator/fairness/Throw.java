package org.videau.simulator.fairness;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.match.Score;
import org.videau.rules.transcript.Finding;
import org.videau.rules.transcript.Frame;
import org.videau.rules.transcript.Item;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

/**
 * One roll of a game, and where it was thrown.
 *
 * @param position null once the written plays no longer fit the board
 * @param blocked the rolls that could not have been played at all
 */
record Throw(Side side, @Nullable Position position, Roll thrown, List<Roll> blocked) {

    /** All but the opening roll. */
    static List<Throw> in(Sitting game) {
        List<Throw> all = new ArrayList<>();
        List<Frame> frames = frames(game.turns());
        boolean known = true;
        for (int index = 1; index < game.turns().size(); index++) {
            Item turn = game.turns().get(index);
            known = known
                    && index < frames.size()
                    && frames.get(index - 1).findings().stream().noneMatch(Finding::losesTheBoard)
                    && !frames.get(index - 1).after().hasAWinner();
            Position position = known ? frames.get(index).before().position() : null;
            if (position != null && turn.side() == game.turns().get(index - 1).side()) {
                // Some sites leave out the dice of a blocked turn. To skip it would make everybody lucky on the bar.
                Side passed = turn.side().opponent();
                List<Roll> blocked = blocked(position, passed);
                if (!blocked.isEmpty()) {
                    all.add(new Throw(passed, position, blocked.get(0), blocked));
                }
            }
            turn.dice()
                    .ifPresent(roll -> all.add(new Throw(
                            turn.side(),
                            position,
                            roll,
                            position == null ? List.of() : blocked(position, turn.side()))));
        }
        return all;
    }

    private static List<Roll> blocked(Position position, Side side) {
        Board board = new Board(position, side);
        Board after = new Board(position, side);
        List<Roll> blocked = new ArrayList<>();
        for (Roll roll : Roll.distinct()) {
            if (board.roll(roll.first(), roll.second()) == 1) {
                after.follow(board, 0);
                if (after.position().equals(position)) {
                    blocked.add(roll);
                }
            }
        }
        return blocked;
    }

    /** The game is replayed alone and given a result, so that neither a wrong score nor a file cut short loses its rolls. */
    private static List<Frame> frames(List<Item> turns) {
        List<Item> items = new ArrayList<>(turns);
        items.add(new Item.Won(0, Side.WHITE, 1));
        Transcript.GameRecord game = new Transcript.GameRecord(0, 1, Score.LOVE_ALL, 1, items);
        return Replay.of(new Transcript("", "", 0, Map.of(), List.of(game))).frames();
    }

    /** What each roll would have scored here. This is where the audit spends its time. */
    Map<Aspect, double[]> scores() {
        Board board = new Board(position == null ? Position.START : position, side);
        Map<Aspect, double[]> scores = new EnumMap<>(Aspect.class);
        for (Aspect aspect : Aspect.values()) {
            if (position != null || !aspect.needsTheBoard()) {
                scores.put(aspect, aspect.scores(board, blocked));
            }
        }
        return scores;
    }
}
