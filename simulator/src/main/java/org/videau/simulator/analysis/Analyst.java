package org.videau.simulator.analysis;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.CubeAction;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.PositionId;
import org.videau.rules.notation.Snapshot;
import org.videau.rules.transcript.Finding;
import org.videau.rules.transcript.Frame;
import org.videau.rules.transcript.Item;
import org.videau.rules.transcript.Replay;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.cube.Adviser;
import org.videau.simulator.cube.Candidate;
import org.videau.simulator.cube.CubeDecision;
import org.videau.simulator.cube.Rollout;
import org.videau.simulator.cube.RolloutResult;
import org.videau.simulator.cube.Situation;
import org.videau.simulator.eval.Outlook;

/**
 * Goes through a replay one roll ahead, and looks a second roll ahead wherever that finds fault or a cube is close.
 * A blunder, a double, and a double that was missed or nearly right are then checked by a short rollout.
 */
final class Analyst {
    /** A double within this of the best action gets a second look. */
    private static final double CLOSE = 0.16;
    /** As eXtreme Gammon counts: not doubling is no decision when it is right by more than this, or the game is as good as lost. */
    private static final double OBVIOUS = 0.2;

    private static final double HOPELESS = -0.9;
    /** Choices that all lie within this of each other are no decision. */
    private static final double SAME = 0.001;
    /** From this loss on, a play is a blunder. */
    private static final double BLUNDER = 0.08;
    /** A cube that was held is checked if doubling loses less than this. */
    private static final double TOSS_UP = 0.02;

    private static final int CHECKING_GAMES = 36;
    private static final int CHECKING_TURNS = 3;

    /** A loss below this is not worth a second look. */
    private static final double SLIGHT = 0.004;

    /** The plays that a faulted one is compared with again are within this of the best, and three at most. */
    private static final double RIVAL = 0.03;

    private static final int CHOICES = 4;

    private final Replay replay;
    private final Adviser adviser;
    private final List<Review> reviews = new ArrayList<>();
    private int passedOver;
    private int game;
    private boolean firstRoll;
    private boolean boardLost;

    /** The double that awaits its answer. */
    private Review.@Nullable OfCube offer;

    Analyst(Replay replay, Adviser adviser) {
        this.replay = replay;
        this.adviser = adviser;
    }

    Analysis analyse(Progress progress, Runnable afterEachFrame) {
        for (int index = 0; index < replay.frames().size() && !progress.isCancelled(); index++) {
            Frame frame = replay.frames().get(index);
            if (frame.game() != game) {
                game = frame.game();
                firstRoll = true;
                boardLost = false;
            }
            boardLost |= frame.findings().stream().anyMatch(Finding::losesTheBoard);
            review(index, frame);
            progress.advance(1);
            afterEachFrame.run();
        }
        return new Analysis(List.copyOf(reviews), passedOver);
    }

    private void review(int index, Frame frame) {
        Review.OfCube answered = offer;
        offer = null;
        Snapshot before = frame.before();
        if (frame.item() instanceof Item.Won) {
            return;
        }
        MatchOptions options = replay.transcript().optionsAt(before.score(), !before.crawfordGame());
        boolean afterTheEnd = options.length() != replay.transcript().length();
        if (boardLost || afterTheEnd || before.position().hasAWinner()) {
            passedOver++;
            return;
        }
        Situation situation = Situation.of(options, before.score(), before.crawfordGame(), before.cube());
        Roll roll = before.dice();
        if (roll != null) {
            reviewTurn(index, frame, roll, situation);
            firstRoll = false;
        } else if (frame.item() instanceof Item.Cubed cubed && frame.findings().isEmpty()) {
            reviewCube(index, cubed, before.position(), situation, answered);
        } else {
            passedOver++;
        }
    }

    private void reviewTurn(int index, Frame frame, Roll roll, Situation situation) {
        Position position = frame.before().position();
        Side side = frame.item().side();
        Outlook outlook = adviser.outlook(position, side, situation, 1);
        double expected = situation.equityWithoutDoubling(outlook, side);
        if (firstRoll) {
            // Who starts is part of the first roll's luck.
            expected = (expected
                            - situation.equityWithoutDoubling(
                                    adviser.outlook(position, side.opponent(), situation, 1), side.opponent()))
                    / 2;
        } else if (situation.canUseCube(side)) {
            CubeDecision decision = situation.decision(outlook, side);
            decision = isClose(decision) ? adviser.cube(position, side, situation, Adviser.FULL_DEPTH) : decision;
            boolean inDoubt = decision.doubled() > decision.noDouble() - TOSS_UP && isADecision(decision);
            reviews.add(doubling(index, side, inDoubt ? checked(position, side, situation) : decision, false));
        }
        Outlook left = outlook.after(roll);
        double luck = -situation.equity(left, side.opponent()) - expected;
        reviews.add(new Review.OfRoll(
                index, side, luck, luck * situation.unit(), 1 - situation.chance(left, side.opponent())));
        if (frame.item() instanceof Item.Rolled) {
            return;
        }
        List<Position> results =
                LegalPlays.of(position, side, roll).stream().map(Play::result).toList();
        int played = results.indexOf(frame.after());
        if (played < 0) {
            passedOver++;
        } else if (results.size() > 1) {
            List<Candidate> compared =
                    checked(compare(position, side, roll, situation, played), position, side, roll, situation, played);
            DoubleSummaryStatistics range =
                    compared.stream().mapToDouble(Candidate::equity).summaryStatistics();
            reviews.add(new Review.OfPlay(
                    index,
                    side,
                    find(compared, played),
                    IntStream.range(0, compared.size())
                            .filter(place ->
                                    place < CHOICES || compared.get(place).number() == played)
                            .mapToObj(compared::get)
                            .toList(),
                    range.getMax() - range.getMin() >= SAME));
        }
    }

    /** Every play. The best and the one that was made are seen at the same depth. */
    private List<Candidate> compare(Position position, Side side, Roll roll, Situation situation, int played) {
        List<Candidate> ranked = adviser.rank(position, side, roll, situation, 1);
        Candidate best = ranked.get(0);
        Candidate made = find(ranked, played);
        if (made.plies() == best.plies() && best.equity() - made.equity() < SLIGHT) {
            return ranked;
        }
        IntStream rivals = ranked.stream()
                .limit(3)
                .filter(rival -> rival.plies() == best.plies() && best.equity() - rival.equity() < RIVAL)
                .mapToInt(Candidate::number);
        List<Candidate> deeper = adviser.judge(
                position,
                side,
                roll,
                situation,
                Adviser.FULL_DEPTH,
                IntStream.concat(IntStream.of(played), rivals).distinct());
        return aheadOf(ranked, deeper);
    }

    private static List<Candidate> checked(
            List<Candidate> ranked, Position position, Side side, Roll roll, Situation situation, int played) {
        if (ranked.get(0).equity() - find(ranked, played).equity() < BLUNDER) {
            return ranked;
        }
        Rollout rollout = Rollout.ofPlays(
                position, side, roll, situation, List.of(ranked.get(0).number(), played));
        return aheadOf(ranked, rollout.candidates(check(rollout, position)));
    }

    private static CubeDecision checked(Position position, Side side, Situation situation) {
        Rollout rollout = Rollout.ofCube(position, side, situation);
        return rollout.decision(check(rollout, position));
    }

    /** The dice come from the position, so that an analysis is the same each time. */
    private static RolloutResult check(Rollout rollout, Position position) {
        return rollout.cutAfter(CHECKING_TURNS)
                .play(Run.of(PositionId.format(position, Side.WHITE).hashCode(), CHECKING_GAMES, 1));
    }

    private static List<Candidate> aheadOf(List<Candidate> ranked, List<Candidate> deeper) {
        return Stream.concat(
                        deeper.stream(),
                        ranked.stream()
                                .filter(play -> deeper.stream().noneMatch(seen -> seen.number() == play.number())))
                .toList();
    }

    private static Candidate find(List<Candidate> plays, int number) {
        return plays.stream()
                .filter(play -> play.number() == number)
                .findFirst()
                .orElseThrow();
    }

    private void reviewCube(
            int index, Item.Cubed item, Position position, Situation situation, Review.@Nullable OfCube answered) {
        if (item.action() == CubeAction.DOUBLE) {
            offer = doubling(
                    index,
                    item.side(),
                    situation.canUseCube(item.side())
                            ? checked(position, item.side(), situation)
                            : adviser.cube(position, item.side(), situation, Adviser.FULL_DEPTH),
                    true);
            reviews.add(offer);
        } else if (answered != null && item.action() != CubeAction.RACCOON) {
            CubeDecision decision = answered.decision();
            reviews.add(new Review.OfCube(
                    index,
                    item.side(),
                    decision,
                    Review.Choice.valueOf(item.action().name()),
                    Review.Choice.valueOf(decision.answer().name()),
                    decision.lossOf(item.action()),
                    Math.abs(decision.take() - CubeDecision.PASS) >= SAME));
        }
    }

    private static Review.OfCube doubling(int index, Side side, CubeDecision decision, boolean doubled) {
        double loss = doubled ? decision.lossOf(CubeAction.DOUBLE) : decision.lossOfRolling();
        return new Review.OfCube(
                index,
                side,
                decision,
                doubled ? Review.Choice.DOUBLE : Review.Choice.NO_DOUBLE,
                decision.shouldDouble() ? Review.Choice.DOUBLE : Review.Choice.NO_DOUBLE,
                loss,
                loss >= SAME || isADecision(decision));
    }

    private static boolean isADecision(CubeDecision decision) {
        return Math.abs(decision.noDouble() - decision.doubled()) >= SAME
                && decision.noDouble() - decision.doubled() <= OBVIOUS
                && Math.max(decision.noDouble(), decision.take()) >= HOPELESS;
    }

    private static boolean isClose(CubeDecision decision) {
        return decision.best() - decision.doubled() < CLOSE;
    }
}
