package org.videau.simulator.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import org.hipparchus.stat.regression.SimpleRegression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.board.Position;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;
import org.videau.simulator.ReferenceDecisions;
import org.videau.simulator.SharedData;
import org.videau.simulator.analysis.Analysis;
import org.videau.simulator.analysis.Performance;
import org.videau.simulator.analysis.Review;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.playout.Duel;

/** How well each bot plays, and how close an analysis comes to GNU Backgammon's. Run by the {@code benchmark} profile. */
class StrengthBenchmark {
    private static final int MATCHES = 30;
    private static final double BAD = 0.06;

    @Test
    void lossOnTheReferenceDecisions() throws IOException {
        List<ReferenceDecisions.Decision> decisions = ReferenceDecisions.all();
        Map<Bot, Double> losses = new EnumMap<>(Bot.class);
        for (Bot bot : Bot.values()) {
            LongSummaryStatistics nanos = new LongSummaryStatistics();
            DoubleSummaryStatistics loss = new DoubleSummaryStatistics();
            SeededRandom random = new SeededRandom(1);
            ReferenceDecisions.meanLoss(bot, decisions.subList(0, 200));
            for (ReferenceDecisions.Decision decision : decisions) {
                long start = System.nanoTime();
                Position result = bot.result(decision.position(), WHITE, decision.roll(), random);
                nanos.accept(System.nanoTime() - start);
                loss.accept(decision.lossOf(result));
            }
            losses.put(bot, loss.getAverage());
            System.out.printf(
                    "%s: %.2f thousandths a decision; %.3f ms a move, at worst %.0f%n",
                    bot, loss.getAverage(), nanos.getAverage() / 1e6, nanos.getMax() / 1e6);
        }
        assertThat(losses.get(Bot.NEURAL)).isLessThanOrEqualTo(3.0);
        assertThat(losses.get(Bot.EXPERT)).isLessThan(2.2);
    }

    /** Each level plays 7-point matches against itself, and the analyser rates both sides. */
    @ParameterizedTest
    @ValueSource(doubles = {ErrorRates.LOWEST, 5, 10, 15, ErrorRates.HIGHEST})
    void eachLevelErrsAtItsRate(double errorRate) {
        MatchOptions options = MatchOptions.federation(7).build();
        Queue<Analysis> analyses = new ConcurrentLinkedQueue<>();
        new Duel(options, ErrorRates.player(errorRate), ErrorRates.player(errorRate))
                .play(
                        Run.of(2, MATCHES, 2),
                        (number, actions) -> analyses.add(
                                Analysis.of(Replay.of(Transcript.of("Ann", "Bea", options, actions)), new Progress())));

        assertThat(describe("Level " + errorRate, analyses).errorRate()).isCloseTo(errorRate, withinPercentage(15));
    }

    @Test
    void analysisAgreesWithTheReference() throws IOException {
        Map<String, Analysis> analyses = new HashMap<>();
        DoubleSummaryStatistics differences = new DoubleSummaryStatistics();
        SimpleRegression luck = new SimpleRegression();
        for (String line : Files.readAllLines(SharedData.path("analysis.tsv")).stream()
                .skip(1)
                .toList()) {
            String[] cells = line.split("\t");
            Replay replay = Replay.of(Transcript.read(Files.readAllBytes(SharedData.path("transcripts/" + cells[0]))));
            Performance ours = analyses.computeIfAbsent(cells[0], file -> Analysis.of(replay, new Progress()))
                    .of(cells[1].equals("left") ? WHITE : RED);
            double theirs =
                    500 * (Double.parseDouble(cells[4]) + Double.parseDouble(cells[5])) / Integer.parseInt(cells[2]);
            differences.accept(Math.abs(500 * (ours.checkerLoss() + ours.cubeLoss()) / ours.unforcedMoves() - theirs));
            luck.addData(ours.luck(), Double.parseDouble(cells[6]));
        }
        describe("People", analyses.values());
        System.out.printf(
                "Error rates differ by %.2f on average, and %.2f at most; luck correlates at %.4f%n",
                differences.getAverage(), differences.getMax(), luck.getR());

        assertThat(differences.getAverage()).isLessThan(1.5);
        assertThat(luck.getR()).isGreaterThan(0.95);
    }

    /** Prints the shape of the errors as well as their rate, to set the levels beside people. */
    private static Performance describe(String who, Collection<Analysis> analyses) {
        Performance all = analyses.stream()
                .map(analysis -> analysis.of(WHITE).plus(analysis.of(RED)))
                .reduce(Performance.NONE, Performance::plus);
        double[] losses = analyses.stream()
                .flatMap(analysis -> analysis.reviews().stream())
                .filter(Review.OfPlay.class::isInstance)
                .mapToDouble(review -> ((Review.OfPlay) review).loss())
                .toArray();
        System.out.printf(
                "%s: error rate %.2f over %d decisions; %.0f%% of the loss is the cube's; %.0f%% of plays are best, %.1f%% lose %.2f, %.1f%% twice that%n",
                who,
                all.errorRate(),
                all.decisions(),
                100 * all.cubeLoss() / (all.cubeLoss() + all.checkerLoss()),
                share(losses, loss -> loss == 0),
                share(losses, loss -> loss >= BAD),
                BAD,
                share(losses, loss -> loss >= 2 * BAD));
        return all;
    }

    private static double share(double[] losses, DoublePredicate counted) {
        return 100.0 * DoubleStream.of(losses).filter(counted).count() / losses.length;
    }
}
