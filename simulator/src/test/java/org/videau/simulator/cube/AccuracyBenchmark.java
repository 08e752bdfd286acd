package org.videau.simulator.cube;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.board.Side.WHITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.rules.board.Position;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.PositionId;
import org.videau.simulator.GnuBackgammon;
import org.videau.simulator.SharedData;
import org.videau.simulator.bulk.Run;

/** The engine against other people's rollouts, which measure it and never train it. Run by the {@code benchmark} profile. */
class AccuracyBenchmark {
    private static final Pattern ROW = Pattern.compile("(?m)^ROW (\\d+) (.*)$");
    private static final int LONGEST = 25;

    @Test
    void aRolloutsIntervalCoversTheExactValueAsOftenAsItShould() {
        int covered = RolloutTest.bearOffsCovered(200);
        System.out.println("Bear-offs covered: " + covered + " of 200");
        assertThat(covered).isBetween(182, 198);
    }

    @Test
    void gapToTheReferenceRollouts() throws IOException {
        Map<String, Double> gaps = new TreeMap<>();
        List<String[]> rows = Files.readAllLines(SharedData.path("rollouts.tsv")).stream()
                .skip(1)
                .map(row -> row.split("\t"))
                .toList();
        for (int plies = 0; plies <= Adviser.FULL_DEPTH; plies++) {
            int depth = plies;
            gaps.putAll(gaps(
                    rows,
                    plies + "-ply",
                    position -> Adviser.current()
                            .outlook(position, WHITE, Situation.CUBELESS, depth)
                            .endings()
                            .equity()));
        }
        gaps.putAll(gaps(
                rows,
                "checked",
                position -> Rollout.ofCube(position, WHITE, Situation.CUBELESS)
                        .cutAfter(3)
                        .play(Run.of(1, 36, 1))
                        .lines()
                        .get(0)
                        .cubeless()
                        .mean()));
        gaps.forEach((what, gap) -> System.out.printf("%s: %.1f thousandths off%n", what, gap));

        assertThat(gaps.get("backgame, 2-ply")).isLessThanOrEqualTo(30);
        assertThat(gaps.get("ordinary, 2-ply"))
                .as("no worse than now; the target is 13")
                .isLessThanOrEqualTo(15);
    }

    /** GNU Backgammon comes with that table. */
    @Test
    void gapToKazarossXg2(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("table.py"), """
            import gnubg
            table, after = gnubg.met(%d)[:2]
            for needs, row in enumerate([after] + list(table)):
                print('ROW', needs, *row)
            """.formatted(LONGEST));
        List<MatchResult> rows = ROW.matcher(GnuBackgammon.run(folder, "load python table.py\n"))
                .results()
                .toList();
        MatchEquities ours = MatchEquities.of(MatchOptions.match(LONGEST).build());
        double[] worst = new double[LONGEST + 1];
        for (MatchResult row : rows) {
            int needs = Integer.parseInt(row.group(1));
            String[] theirs = row.group(2).split(" ");
            for (int other = 1; other <= LONGEST; other++) {
                // Row 0 is the trailer's, after the Crawford game.
                double value = needs == 0 ? ours.value(other, 1, true) : ours.value(needs, other, false);
                worst[Math.max(needs, other)] = Math.max(
                        worst[Math.max(needs, other)],
                        100 * Math.abs((1 + value) / 2 - Double.parseDouble(theirs[other - 1])));
            }
        }
        IntStream.of(7, 11, 15, LONGEST)
                .forEach(away -> System.out.printf(
                        "Up to %d away: %.2f points at worst%n",
                        away, Arrays.stream(worst, 0, away + 1).max().orElseThrow()));

        assertThat(rows).hasSize(LONGEST + 1);
        assertThat(Arrays.stream(worst).max().orElseThrow())
                .as("no worse than now; the target is 0.7")
                .isLessThanOrEqualTo(0.75);
    }

    private static Map<String, Double> gaps(List<String[]> rows, String how, ToDoubleFunction<Position> equity) {
        return rows.stream()
                .collect(groupingBy(
                        row -> row[1] + ", " + how,
                        Collectors.averagingDouble(row -> 1000
                                * Math.abs(equity.applyAsDouble(PositionId.parse(row[0], WHITE))
                                        - Double.parseDouble(row[2])))));
    }
}
