package org.videau.simulator.cube;

import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.CubeAction;
import org.videau.simulator.eval.Endings;
import org.videau.simulator.eval.Outlook;
import org.videau.simulator.eval.Search;
import org.videau.simulator.eval.Stakes;

/**
 * One sequence of dice, played out from several starts. Each roll's luck is taken from the result: what the roll is worth after its best
 * play, less the mean of that over all rolls. Luck averages zero however badly it is judged, so this narrows the result without moving it.
 */
final class Trial {
    /** A game that the engine cannot finish is judged where it stands. */
    static final int WHOLE_GAME = 1000;
    /** Within this of another action, a cube in a bear-off gets a second ply, which costs little there. */
    private static final double DOUBTFUL = 0.15;

    private final Search search = Adviser.current().search();
    private final Board board = new Board(Position.START, WHITE);
    private final List<Roll> dice;
    private final SeededRandom random;
    private final int turns;
    /** Without a score, games with and without the cube take the same course. */
    private final Map<Moment, Outlook> seen = new HashMap<>();

    private record Moment(Position position, Side onRoll, Stakes stakes) {}

    /** After so many {@code turns} the network's word is taken. */
    Trial(List<Roll> firstRolls, SeededRandom random, int turns) {
        this.dice = new ArrayList<>(firstRolls);
        this.random = random;
        this.turns = turns;
    }

    /** For the side on roll. */
    Endings cubeless(Position position, Side onRoll, Situation situation) {
        board.reset(position, onRoll);
        Endings luck = Endings.NONE;
        for (int turn = 0; turn < turns && !board.isOver(); turn++) {
            Outlook outlook = outlook(situation);
            Endings own = outlook.after(roll(turn)).endings().opposite().plus(-1, outlook.endings());
            luck = luck.plus(1, board.onRoll() == onRoll ? own : own.opposite());
            play(roll(turn), situation);
        }
        Endings end = glance(situation).endings();
        return (board.onRoll() == onRoll ? end : end.opposite()).plus(-1, luck);
    }

    /** For the side on roll, in the equity of {@code start}. Unless it {@code mayDouble}, it rolls first. */
    double cubeful(Position position, Side onRoll, Situation start, Situation from, boolean mayDouble) {
        board.reset(position, onRoll);
        Situation now = from;
        double luck = 0;
        for (int turn = 0; turn < turns && !board.isOver(); turn++) {
            Side side = board.onRoll();
            double sign = side == onRoll ? 1 : -1;
            Optional<CubeAction> answer = turn > 0 || mayDouble ? answerToADouble(now) : Optional.empty();
            if (answer.equals(Optional.of(CubeAction.PASS))) {
                return sign * start.inOwnTerms(now, CubeDecision.PASS, side) - luck;
            }
            now = answer.isEmpty() ? now : now.taken(side.opponent(), answer.get() == CubeAction.BEAVER ? 4 : 2);
            Outlook outlook = outlook(now);
            luck += sign
                    * (start.inOwnTerms(now, -now.equity(outlook.after(roll(turn)), side.opponent()), side)
                            - start.inOwnTerms(now, now.equityWithoutDoubling(outlook, side), side));
            play(roll(turn), now);
        }
        return (board.onRoll() == onRoll ? 1 : -1)
                        * start.inOwnTerms(now, now.equity(glance(now), board.onRoll()), board.onRoll())
                - luck;
    }

    /** As federations open: never a double. */
    Roll openingRoll() {
        return Stream.generate(random::roll)
                .filter(roll -> !roll.isDouble())
                .findFirst()
                .orElseThrow();
    }

    /** A whole game, for the side that starts it with that roll. */
    double opening(Roll first, Side starter, Situation situation) {
        board.reset(Position.START, starter);
        play(first, situation);
        return -cubeful(board.position(), starter.opponent(), situation, situation, true);
    }

    /** Empty if the side on roll does not double. */
    private Optional<CubeAction> answerToADouble(Situation situation) {
        Side side = board.onRoll();
        if (!situation.canUseCube(side)) {
            return Optional.empty();
        }
        CubeDecision decision = situation.decision(outlook(situation), side);
        if (outlook(situation).kind() == Outlook.Kind.BEAR_OFF
                && Math.min(
                                Math.abs(decision.noDouble() - decision.take()),
                                Math.abs(decision.take() - CubeDecision.PASS))
                        < DOUBTFUL) {
            decision = Adviser.current().cube(board.position(), side, situation, Adviser.FULL_DEPTH);
        }
        return decision.shouldDouble() ? Optional.of(decision.answer()) : Optional.empty();
    }

    private Outlook outlook(Situation situation) {
        return seen.computeIfAbsent(
                new Moment(board.position(), board.onRoll(), situation.stakes(board.onRoll())),
                moment -> search.outlook(moment.position(), moment.onRoll(), 1, moment.stakes()));
    }

    private Outlook glance(Situation situation) {
        return search.outlook(board.position(), board.onRoll(), 0, situation.stakes(board.onRoll()));
    }

    private void play(Roll roll, Situation situation) {
        board.play(search.best(board, board.roll(roll.first(), roll.second()), situation.stakes(board.onRoll())));
    }

    private Roll roll(int turn) {
        if (turn == dice.size()) {
            dice.add(random.roll());
        }
        return dice.get(turn);
    }
}
