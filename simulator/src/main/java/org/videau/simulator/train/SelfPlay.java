package org.videau.simulator.train;

import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.eval.Endings;
import org.videau.simulator.eval.Outlook;
import org.videau.simulator.eval.Search;
import org.videau.simulator.eval.Stakes;
import org.videau.simulator.eval.Weights;

/**
 * Plays games against itself, and draws lessons from them. A position's lesson is its mean over all 21 rolls, so it
 * holds no luck, plus part of what the next position turned out to be misjudged by: TD(λ) without the noise of the dice.
 */
final class SelfPlay implements Run.Tally<SelfPlay> {
    private static final double LAMBDA = 0.5;

    /** The share of turns on which every play is judged, to teach the shortlist, and a lesser one may be tried. */
    private static final double EXPLORED = 0.25;

    /** How much equity a trial typically risks. */
    private static final double DARING = 0.05;

    /** An untrained network can shuffle checkers for ever. */
    private static final int MOST_TURNS = 300;

    private final Search search;
    private final Board board = new Board(Position.START, WHITE);
    private final SortedMap<Long, Lessons> byGame = new TreeMap<>();

    /** A turn: what looking ahead said, and what the network said of the position that the play led to. */
    private record Turn(Position position, Side onRoll, Outlook outlook, Endings next) {}

    SelfPlay(Weights weights) {
        search = new Search(weights);
    }

    /** In the order of the games, however many threads played them. */
    Collection<Lessons> lessons() {
        return byGame.values();
    }

    @Override
    public void add(SelfPlay other) {
        byGame.putAll(other.byGame);
    }

    @Override
    public void count(long game, SeededRandom random) {
        new Starts(search, board).open(random);
        List<Turn> turns = new ArrayList<>();
        List<Lessons.OnPlays> onPlays = new ArrayList<>();
        while (!board.isOver() && turns.size() < MOST_TURNS) {
            Position position = board.position();
            Outlook outlook = search.outlook(position, board.onRoll(), 1, Stakes.POINTS);
            if (outlook.kind() == Outlook.Kind.BEAR_OFF) {
                break;
            }
            Roll roll = random.roll();
            int plays = board.roll(roll.first(), roll.second());
            int chosen;
            if (plays > 1 && random.chance(EXPLORED)) {
                float[] equities = equities(plays);
                onPlays.add(new Lessons.OnPlays(position, board.onRoll(), roll, equities));
                chosen = dare(equities, random);
            } else {
                chosen = search.best(board, plays, Stakes.POINTS);
            }
            turns.add(new Turn(
                    position,
                    board.onRoll(),
                    outlook,
                    search.after(board, chosen, 0, Stakes.POINTS).endings()));
            board.play(chosen);
        }
        byGame.put(game, new Lessons(lookBack(turns), onPlays));
    }

    private float[] equities(int plays) {
        float[] equities = new float[plays];
        for (int play = 0; play < plays; play++) {
            equities[play] = (float)
                    -search.after(board, play, 0, Stakes.POINTS).endings().equity();
        }
        return equities;
    }

    /** The best play once each has had Gumbel noise added. */
    private static int dare(float[] equities, SeededRandom random) {
        int chosen = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int play = 0; play < equities.length; play++) {
            double tempting = equities[play] - DARING * StrictMath.log(-StrictMath.log(random.fraction()));
            if (tempting > highest) {
                chosen = play;
                highest = tempting;
            }
        }
        return chosen;
    }

    private static List<Lessons.OnChances> lookBack(List<Turn> turns) {
        List<Lessons.OnChances> lessons = new ArrayList<>();
        Endings later = null;
        for (int index = turns.size() - 1; index >= 0; index--) {
            Turn turn = turns.get(index);
            Endings lesson = turn.outlook().endings();
            if (later != null) {
                lesson = lesson.plus(LAMBDA, later.plus(-1, turn.next()).opposite());
            }
            lessons.add(new Lessons.OnChances(turn.position(), turn.onRoll(), asChances(lesson)));
            later = lesson;
        }
        return lessons;
    }

    /** A correction can leave a rare ending below zero, which cross-entropy would chase for ever. */
    private static Endings asChances(Endings lesson) {
        double[] parts = DoubleStream.of(
                        lesson.winSingle(),
                        lesson.winGammon(),
                        lesson.winBackgammon(),
                        lesson.loseSingle(),
                        lesson.loseGammon(),
                        lesson.loseBackgammon())
                .map(part -> Math.max(0, part))
                .toArray();
        double total = DoubleStream.of(parts).sum();
        return new Endings(
                parts[0] / total,
                parts[1] / total,
                parts[2] / total,
                parts[3] / total,
                parts[4] / total,
                parts[5] / total);
    }
}
