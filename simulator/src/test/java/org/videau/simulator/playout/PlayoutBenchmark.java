package org.videau.simulator.playout;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.videau.rules.game.Opening;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.event.Comparison;
import org.videau.simulator.event.Field;

/** JMH benchmarks, in games or tournaments a second. Run by the {@code benchmark} profile. */
@Fork(1)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
public class PlayoutBenchmark {
    private static final int GAMES = 20_000;
    private static final int TOURNAMENTS = 200;

    @Benchmark
    @OperationsPerInvocation(GAMES)
    public GameCounts gamesOnOneThread() {
        return Playouts.random(Opening.STANDARD).play(Run.of(1, GAMES, 1));
    }

    @Benchmark
    @OperationsPerInvocation(GAMES)
    public GameCounts gamesOnTwoThreads() {
        return Playouts.random(Opening.STANDARD).play(Run.of(1, GAMES, 2));
    }

    @Benchmark
    @OperationsPerInvocation(5 * TOURNAMENTS)
    public Comparison tournamentsOfTwentyFourInFiveFormats() {
        return Comparison.of(
                Field.of(24, 100),
                Comparison.USUAL.stream().map(format -> format.settings(5)).toList(),
                12,
                240,
                Run.of(1, TOURNAMENTS, 2));
    }

    @Test
    void runEachInItsOwnJvm() throws RunnerException {
        assertThat(new Runner(new OptionsBuilder()
                                .include(PlayoutBenchmark.class.getName())
                                .shouldFailOnError(true)
                                .build())
                        .run())
                .hasSize(3);
    }
}
