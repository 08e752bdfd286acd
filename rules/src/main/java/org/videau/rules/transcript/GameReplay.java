package org.videau.rules.transcript;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.videau.rules.Message;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Cube;
import org.videau.rules.match.GameResult;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.Snapshot;

/** Puts one game's items to the rules. Whatever they refuse is noted, and then forced onto the board. */
final class GameReplay {
    private final int number;
    private final Transcript.GameRecord record;
    private final boolean jacobyUnknown;
    private final List<Frame> frames = new ArrayList<>();
    private final List<Finding> pending = new ArrayList<>();
    private final CubeReplay cube;
    private Match match;
    private boolean misplayed;

    /** Set once the written plays no longer fit the board, after which judging them would only be noise. */
    private boolean boardLost;

    GameReplay(int number, Transcript.GameRecord record, MatchOptions options, boolean jacobyUnknown) {
        this.number = number;
        this.record = record;
        this.jacobyUnknown = jacobyUnknown;
        this.cube = new CubeReplay(this::find);
        this.match = Match.start(options)
                .withCube(new Cube(Cube.isValue(record.startingCube()) ? record.startingCube() : 1, null));
    }

    List<Frame> frames() {
        return frames;
    }

    /** The game's result: as written, or failing that as the board gives it. */
    Optional<Item.Won> run() {
        List<Item> items = record.items();
        for (int index = 0; index < items.size(); index++) {
            Item item = items.get(index);
            if (item instanceof Item.Won won) {
                return Optional.of(settle(won));
            }
            boolean last = index + 1 == items.size() || items.get(index + 1) instanceof Item.Won;
            if (outcome().isEmpty()) {
                play(
                        item,
                        last,
                        index + 1 < items.size()
                                && items.get(index + 1) instanceof Item.Won won
                                && won.side() != item.side());
            } else if (!(item instanceof Item.Rolled)) {
                find(item, Rule.R18, Message.of("game.over"));
                frame(item, Snapshot.of(match));
                index = skipToResult(index);
            }
        }
        return outcome()
                .map(result ->
                        settle(new Item.Won(items.get(items.size() - 1).line(), result.winner(), result.points())));
    }

    private int skipToResult(int from) {
        int index = from;
        while (index + 1 < record.items().size() && !(record.items().get(index + 1) instanceof Item.Won)) {
            index++;
        }
        return index;
    }

    private Optional<GameResult> outcome() {
        return match.results().stream().findFirst().or(cube::passed);
    }

    private void play(Item item, boolean last, boolean thenLoses) {
        if (item instanceof Item.Cubed cubed) {
            if (cubed.action() == CubeAction.DOUBLE
                    && match.game().toAct().isPresent()
                    && canBeBlocked(cubed.side().opponent())) {
                match = match.at(match.game().position(), cubed.side());
            }
            Snapshot before = Snapshot.of(match);
            match = cube.apply(match, cubed);
            frame(item, before);
            return;
        }
        match = cube.settle(match, item);
        giveTurnTo(item);
        Roll roll = item.dice().orElseThrow();
        Match rolled = match.apply(new Action.RollDice(item.side(), roll));
        Turn turn = rolled.game().turn().orElseThrow();
        Item shown = item;
        if (item instanceof Item.Misplayed marked) {
            find(item, Rule.R06, Message.of("finding.markedIllegal", roll));
            match = match.at(marked.result(), item.side().opponent());
        } else if (item instanceof Item.Played played) {
            shown = thenLoses && isUnfinished(rolled, played)
                    ? new Item.Rolled(item.line(), item.side(), roll)
                    : move(item, rolled, turn, played.moves());
        } else if (!last || turn.playableDice() == 0) {
            // Some programs leave a play unwritten when it is the only one, or when the game is as good as over.
            if (turn.legalPlays().size() > 1 && isBearingOffInPeace(turn.position())) {
                match = match.at(
                        Collections.min(turn.legalPlays(), comparingInt(play -> workLeft(play.result(), item.side())))
                                .result(),
                        item.side().opponent());
            } else {
                shown = move(
                        item,
                        rolled,
                        turn,
                        turn.legalPlays().size() == 1 ? turn.legalPlays().get(0).moves() : List.of());
            }
        }
        frame(shown, Snapshot.of(rolled));
    }

    private static boolean isBearingOffInPeace(Position position) {
        int white = position.rearmost(Side.WHITE);
        int red = position.rearmost(Side.RED);
        return white < Position.facing(red) && Math.min(white, red) <= Position.HOME_POINTS;
    }

    /** Each checker left counts for much, and so does each pip outside the home board. Among equals, the rear is cleared first. */
    private static int workLeft(Position position, Side side) {
        return IntStream.rangeClosed(1, Position.BAR)
                .map(point -> position.checkers(side, point)
                        * (1000 * Math.max(1, point - Position.HOME_POINTS + 1) + point * point))
                .sum();
    }

    /** Whether the moves start a legal play and stop short, as they do when a player resigns in the middle of one. */
    private static boolean isUnfinished(Match rolled, Item.Played played) {
        Match state = rolled;
        for (Move move : played.moves()) {
            Action step = new Action.MoveChecker(played.side(), move);
            if (!state.allows(step)) {
                return false;
            }
            state = state.apply(step);
        }
        return !played.moves().isEmpty()
                && state.game().turn().filter(turn -> !turn.isComplete()).isPresent();
    }

    /** An empty cell is a blocked turn whose dice were not written down, provided that some roll is blocked. */
    private void giveTurnTo(Item item) {
        Side side = item.side();
        if (match.game().toAct().equals(Optional.of(side.opponent())) && !boardLost && !canBeBlocked(side.opponent())) {
            find(item, Rule.R04, Message.of("turn.notYours", side.opponent().label()));
        }
        match = match.at(match.game().position(), side);
    }

    private boolean canBeBlocked(Side side) {
        return Roll.distinct().stream()
                .anyMatch(roll -> LegalPlays.of(match.game().position(), side, roll)
                        .get(0)
                        .moves()
                        .isEmpty());
    }

    private Item move(Item item, Match rolled, Turn turn, List<Move> moves) {
        try {
            Match next = rolled.apply(new Action.PlayTurn(item.side(), moves));
            Play play = turn.legalPlays().stream()
                    .filter(legal -> legal.result().equals(next.game().position()))
                    .findFirst()
                    .orElseThrow();
            match = next;
            return new Item.Played(item.line(), item.side(), turn.roll(), play.moves());
        } catch (RuleException refusal) {
            AsWritten written = AsWritten.play(turn.position(), item.side(), moves);
            if (!boardLost) {
                boardLost = misplayed && !written.complete();
                String play = moves.stream()
                        .map(move -> move.from() + "/" + move.to())
                        .collect(joining(" "));
                find(
                        item,
                        refusal.rule(),
                        Message.of(
                                boardLost ? "finding.boardLost" : "finding.illegalPlay",
                                (turn.roll() + ": " + play).strip(),
                                refusal.reason()));
            }
            misplayed = true;
            match = match.at(written.position(), item.side().opponent());
            return item;
        }
    }

    private Item.Won settle(Item.Won won) {
        Snapshot before = Snapshot.of(match);
        Optional<GameResult> known = boardLost ? cube.passed() : outcome();
        PointsCheck check = new PointsCheck(match.options(), match.cube(), won, jacobyUnknown);
        check.objection(known).ifPresent(objection -> find(won, objection.rule(), objection.reason()));
        Item.Won counted = new Item.Won(won.line(), won.side(), check.counted());
        frame(counted, before);
        return counted;
    }

    private void find(Item item, Rule rule, Message message) {
        pending.add(new Finding(item.line(), rule, message, match.game().position()));
    }

    private void frame(Item item, Snapshot before) {
        frames.add(new Frame(number, item, before, match.game().position(), match.cube(), List.copyOf(pending)));
        pending.clear();
    }
}
