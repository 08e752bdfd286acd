package org.videau.simulator.cube;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.eval.Endings;

/**
 * A position played out many times by the network, with the luck taken out. Every line gets the same dice, and game i
 * depends only on the seed and on i.
 */
public final class Rollout {
    public static final int USUAL_GAMES = 1296;

    public static final int USUAL_PLAYS = 5;

    private static final int ROLLS = 36;

    private final Position position;
    private final Side side;
    private final Situation situation;
    private final List<Integer> numbers;
    private final List<Position> results;
    private final int turns;

    private Rollout(
            Position position,
            Side side,
            Situation situation,
            List<Integer> numbers,
            List<Position> results,
            int turns) {
        this.position = position;
        this.side = side;
        this.situation = situation;
        this.numbers = numbers;
        this.results = results;
        this.turns = turns;
    }

    /** One line without a double, and if the side may double, a second in which that is taken. */
    public static Rollout ofCube(Position position, Side onRoll, Situation situation) {
        return new Rollout(position, onRoll, situation, List.of(), List.of(), Trial.WHOLE_GAME);
    }

    /** A line for each of these plays, numbered as a {@link Candidate} is. */
    public static Rollout ofPlays(Position position, Side side, Roll roll, Situation situation, List<Integer> numbers) {
        List<Play> plays = LegalPlays.of(position, side, roll);
        return new Rollout(
                position,
                side,
                situation,
                numbers,
                numbers.stream().map(number -> plays.get(number).result()).toList(),
                Trial.WHOLE_GAME);
    }

    /** Of its cube, or if it has dice, of so many of its best plays. */
    public static Rollout of(Snapshot moment, Situation situation, int plays) {
        Roll roll = moment.dice();
        return roll == null
                ? ofCube(moment.position(), moment.onRoll(), situation)
                : ofPlays(
                        moment.position(),
                        moment.onRoll(),
                        roll,
                        situation,
                        Adviser.current()
                                .rank(moment.position(), moment.onRoll(), roll, situation, Adviser.FULL_DEPTH)
                                .stream()
                                .limit(plays)
                                .map(Candidate::number)
                                .toList());
    }

    /** The same, trusting the network after so many turns. That is quick, and keeps some of the network's errors. */
    public Rollout cutAfter(int most) {
        return new Rollout(position, side, situation, numbers, results, most);
    }

    public RolloutResult play(Run run) {
        return sum(run, turns, this::lines);
    }

    /** In the order of its lines. Empty for the cube. */
    public List<Integer> plays() {
        return numbers;
    }

    /** For a rollout of plays: the best first. Their plies only mark them as surer than the plays that were searched. */
    public List<Candidate> candidates(RolloutResult result) {
        return IntStream.range(0, numbers.size())
                .mapToObj(line -> new Candidate(
                        numbers.get(line),
                        result.lines().get(line).endings(),
                        result.lines().get(line).cubeful().mean(),
                        Adviser.FULL_DEPTH + 1))
                .sorted(comparingDouble(play -> -play.equity()))
                .toList();
    }

    /** For a rollout of the cube. A beaver doubles the stake of a take, and changes nothing else. */
    public CubeDecision decision(RolloutResult result) {
        double take =
                result.lines().size() > 1 ? result.lines().get(1).cubeful().mean() : Double.POSITIVE_INFINITY;
        return new CubeDecision(
                result.lines().get(0).endings(),
                result.lines().get(0).cubeful().mean(),
                take,
                situation.allowsABeaver() ? 2 * take : Double.POSITIVE_INFINITY,
                situation.canUseCube(side));
    }

    /** White's value of a game that has yet to start, from -1 to 1. Each set of dice is played with either side starting. */
    static Sample ofNewGame(Situation situation, Run run) {
        return sum(run, Trial.WHOLE_GAME, trial -> {
                    Roll first = trial.openingRoll();
                    double white =
                            trial.opening(first, Side.WHITE, situation) - trial.opening(first, Side.RED, situation);
                    return List.of(RolloutResult.Line.of(Endings.NONE, 0, situation.value(white / 2, Side.WHITE)));
                })
                .lines()
                .stream()
                .map(RolloutResult.Line::cubeful)
                .findFirst()
                .orElse(Sample.NONE);
    }

    private static RolloutResult sum(Run run, int turns, Function<Trial, List<RolloutResult.Line>> lines) {
        return run.tally(() -> new Table(
                        (game, random) -> new RolloutResult(lines.apply(trial(run.seed(), game, random, turns)))))
                .sum;
    }

    /**
     * A rollout that is cut short deals its first two rolls evenly, from two decks that the seed shuffles. A whole one would gain little by that,
     * and its games must be independent for its standard error to be true.
     */
    private static Trial trial(long seed, long game, SeededRandom random, int turns) {
        if (turns == Trial.WHOLE_GAME) {
            return new Trial(List.of(), random, turns);
        }
        SeededRandom shuffler = new SeededRandom(seed);
        List<Roll> all = IntStream.range(0, ROLLS)
                .mapToObj(roll -> new Roll(1 + roll / Roll.FACES, 1 + roll % Roll.FACES))
                .toList();
        return new Trial(
                List.of(
                        shuffler.shuffled(all).get((int) (game % ROLLS)),
                        shuffler.shuffled(all).get((int) ((game + game / ROLLS) % ROLLS))),
                random,
                turns);
    }

    private List<RolloutResult.Line> lines(Trial trial) {
        if (!results.isEmpty()) {
            return results.stream()
                    .map(result -> line(
                            trial.cubeless(result, side.opponent(), situation).opposite(),
                            -trial.cubeful(result, side.opponent(), situation, situation, true)))
                    .toList();
        }
        Endings endings = trial.cubeless(position, side, situation);
        return Stream.of(situation, situation.canUseCube(side) ? situation.taken(side.opponent(), 2) : null)
                .filter(Objects::nonNull)
                .map(from -> line(endings, trial.cubeful(position, side, situation, from, false)))
                .toList();
    }

    private RolloutResult.Line line(Endings endings, double cubeful) {
        return RolloutResult.Line.of(endings, situation.stakes(side).worth(endings), cubeful);
    }

    private static final class Table implements Run.Tally<Table> {
        private final BiFunction<Long, SeededRandom, RolloutResult> play;
        private RolloutResult sum = RolloutResult.NONE;

        Table(BiFunction<Long, SeededRandom, RolloutResult> play) {
            this.play = play;
        }

        @Override
        public void count(long game, SeededRandom random) {
            sum = sum.plus(play.apply(game, random));
        }

        @Override
        public void add(Table other) {
            sum = sum.plus(other.sum);
        }
    }
}
