package org.videau.simulator.bot;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Opening;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.PositionId;
import org.videau.rules.notation.Snapshot;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;
import org.videau.simulator.GnuBackgammon;
import org.videau.simulator.SharedData;
import org.videau.simulator.analysis.Analysis;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.cube.Rollout;
import org.videau.simulator.cube.RolloutResult;
import org.videau.simulator.cube.Situation;
import org.videau.simulator.playout.Duel;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;

/** The engine beside GNU Backgammon, each on one thread and in turn. Run by the {@code benchmark} profile. */
class PeerBenchmark {
    private static final int MATCHES = 10;
    private static final int GAMES = 2000;
    private static final int PLAYED_GAMES = 150;
    private static final int ROLLED_POSITIONS = 6;
    private static final int ROLLED_GAMES = 108;
    private static final double WANTED_ERROR = 0.005;
    private static final Pattern STANDARD_ERROR = Pattern.compile("\\[[^\\]]* CL +([\\d.]+)");
    private static final MatchOptions SEVEN_POINTS = MatchOptions.federation(7).build();
    private static final Pattern LOSS = Pattern.compile(
            "Overall statistics.*?Error total EMG \\S* +(\\S+) .*?\\) +(\\S+) .*?Error rate mEMG \\S* +(\\S+) .*?\\) +(\\S+) .*?Overall rating +(\\S+(?: \\S+)?)  +(\\S+(?: \\S+)?)",
            Pattern.DOTALL);

    @TempDir
    private Path folder;

    @Test
    void itRatesExpertAndAnalysesTheSameMatchesMoreSlowly() throws IOException {
        List<Replay> matches = new ArrayList<>();
        new Duel(SEVEN_POINTS, Bot.EXPERT, Bot.EXPERT)
                .play(
                        Run.of(1, MATCHES, 1),
                        (number, actions) ->
                                matches.add(Replay.of(Transcript.of("Ann", "Bea", SEVEN_POINTS, actions))));
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        List<String> ratings = new ArrayList<>();
        long ours = 0;
        long theirs = 0;
        for (Replay match : matches) {
            Files.writeString(folder.resolve("match.mat"), match.toMat());
            long start = System.nanoTime();
            String report = GnuBackgammon.run(folder, """
                    set threads 1
                    set analysis chequerplay evaluation plies 2
                    set analysis cubedecision evaluation plies 2
                    import mat match.mat
                    analyse match
                    show statistics match
                    """);
            theirs += System.nanoTime() - start;
            start = System.nanoTime();
            Analysis.of(match, new Progress());
            ours += System.nanoTime() - start;
            Matcher overall = LOSS.matcher(report);
            assertThat(overall.find()).as(report).isTrue();
            IntStream.of(3, 4).forEach(group -> errors.accept(Math.abs(Double.parseDouble(overall.group(group)))));
            ratings.addAll(List.of(overall.group(5), overall.group(6)));
        }
        System.out.printf(
                "Expert loses %.2f thousandths a decision, and is rated %s%n",
                errors.getAverage(), new TreeMap<>(ratings.stream().collect(groupingBy(rating -> rating, counting()))));
        System.out.printf(
                "A match is analysed in %.2f s against %.1f s: 1/%.1f%n",
                ours / 1e9 / MATCHES, theirs / 1e9 / MATCHES, (double) theirs / ours);

        assertThat(errors.getAverage()).as("the bound of 'World class'").isLessThan(5);
    }

    /** It pauses after each game, so only its processor time counts, less that of starting. */
    @Test
    void gamesASecondBesideItsPlay() throws Exception {
        String players = """
        set threads 1
        set automatic game off
        set player both gnubg
        set player both chequer evaluation plies 0
        set player both chequer evaluation cubeful off
        set cube use off
        new session
        """;
        Duration starting = GnuBackgammon.processorTime(folder, players);
        Duration used = GnuBackgammon.processorTime(
                        folder, players + "new game\n".repeat(PLAYED_GAMES) + "show score\n")
                .minus(starting);

        assertThat(Files.readString(folder.resolve("output"))).contains("after " + (PLAYED_GAMES + 1) + " games");
        compare("playing", PLAYED_GAMES * 1e9 / used.toNanos());
    }

    /** A rollout of the starting position is the quickest way that it has of getting through games. */
    @RepeatedTest(3)
    void gamesASecondBesideItsRollout() throws IOException {
        long start = System.nanoTime();
        String report = GnuBackgammon.run(folder, """
                set threads 1
                set player 0 human
                set automatic roll off
                new game
                set turn 1
                set board 4HPwATDgc/ABMA
                set rollout trials %d
                set rollout chequerplay plies 0
                set rollout chequerplay cubeful off
                set rollout cubeful off
                set rollout varredn off
                set rollout truncation enable off
                set rollout bearofftruncation exact off
                set rollout bearofftruncation onesided off
                rollout
                """.formatted(GAMES));
        compare("in a rollout", GAMES * 1e9 / (System.nanoTime() - start));

        assertThat(report).contains(GAMES + " games", "Rollout done").doesNotContain("Unknown");
    }

    /** Of each one's best play of 2-1: whole cubeless games, at 0-ply with variance reduction. The time that each would need follows from its standard error. */
    @RepeatedTest(2)
    void timeToAStandardErrorBesideItsRollout() throws IOException {
        List<String> positions = Files.readAllLines(SharedData.path("rollouts.tsv")).stream()
                .skip(1)
                .map(row -> row.split("\t")[0])
                .filter(id -> LegalPlays.of(PositionId.parse(id, Side.WHITE), Side.WHITE, new Roll(2, 1))
                                .size()
                        > 1)
                .toList();
        double ours = 0;
        double theirs = 0;
        long starting = System.nanoTime();
        GnuBackgammon.run(folder, "");
        starting = System.nanoTime() - starting;
        for (int sample = 0; sample < ROLLED_POSITIONS; sample++) {
            int row = sample * positions.size() / ROLLED_POSITIONS;
            long start = System.nanoTime();
            String report = GnuBackgammon.run(folder, """
                    set threads 1
                    set player 0 human
                    set automatic roll off
                    new game
                    set turn 1
                    set board %s
                    set output digits 4
                    set rollout trials %d
                    set rollout chequerplay plies 0
                    set rollout chequerplay cubeful off
                    set rollout cubeful off
                    set rollout varredn on
                    set rollout truncation enable off
                    set evaluation chequerplay evaluation plies 0
                    set dice 2 1
                    hint 1
                    cmark move set rollout 1
                    analyse rollout move
                    hint 99
                    """.formatted(positions.get(row), ROLLED_GAMES));
            long took = System.nanoTime() - start - starting;
            List<MatchResult> errors = STANDARD_ERROR.matcher(report).results().toList();
            assertThat(errors).as(report).isNotEmpty();
            theirs += secondsNeeded(
                    took, Double.parseDouble(errors.get(errors.size() - 1).group(1)));

            start = System.nanoTime();
            RolloutResult result = Rollout.of(
                            Snapshot.parse(positions.get(row)).withDice(new Roll(2, 1)), Situation.CUBELESS, 1)
                    .play(Run.of(1, ROLLED_GAMES, 1));
            ours += secondsNeeded(
                    System.nanoTime() - start, result.lines().get(0).cubeless().standardError());
        }
        System.out.printf(
                "To a standard error of %s: %.1f s a position against %.1f s: 1/%.1f%n",
                WANTED_ERROR, ours / ROLLED_POSITIONS, theirs / ROLLED_POSITIONS, theirs / ours);
        assertThat(ours).isLessThan(theirs / 3);
    }

    private static double secondsNeeded(long nanos, double standardError) {
        return nanos / 1e9 * Math.pow(standardError / WANTED_ERROR, 2);
    }

    private static void compare(String how, double theirs) {
        long start = System.nanoTime();
        GameCounts counts = new Playouts(Opening.FRESH, Bot.NEURAL, Bot.NEURAL).play(Run.of(1, 4 * GAMES, 1));
        double ours = counts.games() * 1e9 / (System.nanoTime() - start);
        System.out.printf("%.0f games a second against %.0f %s: %.1f times%n", ours, theirs, how, ours / theirs);
    }
}
