package org.videau.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RolloutCommandTest {
    private static final String RACE = "XGID=-ABCA-AA----------aa-abca-:0:0:1:00:0:0:0:0:10";

    private static JsonNode json(String arguments) throws IOException {
        return Invocation.of("rollout --json --seed 1 --position " + RACE + " " + arguments)
                .json();
    }

    @Test
    void theCubeAndThePlaysHaveEquitiesWithStandardErrors() throws IOException {
        JsonNode cube = json("--games 36");
        JsonNode plays = json("--games 36 --dice 21 --plays 3");

        assertThat(cube.at("/cubeless/standardError").asDouble()).isBetween(1e-6, 0.05);
        assertThat(cube.at("/cubeful/equity").asDouble())
                .isGreaterThanOrEqualTo(cube.at("/noDouble/equity").asDouble());
        assertThat(plays.get("plays"))
                .hasSize(3)
                .map(play -> -play.at("/cubeful/equity").asDouble())
                .isSorted();
        assertThat(plays.get("cubeless")).isEqualTo(plays.at("/plays/0/cubeless"));
        assertThat(json("--games 1").at("/cubeless/standardError").isNull()).isTrue();
    }

    @Test
    void evaluateGivesALineForEachPosition(@TempDir Path folder) throws IOException {
        String lastRoll = "XGID=--B---------------------a-:0:0:1:00:0:0:0:0:10";
        Path file = Files.writeString(
                folder.resolve("positions.tsv"), "position\tkind\n" + lastRoll + "\tlast\n4P8DAKAAAAAAAA\twon\n");

        assertThat(Invocation.of("evaluate --plies 1 --batch", file).out().lines())
                .containsExactly(lastRoll + "\t0.44444", "4P8DAKAAAAAAAA\t1.00000");
        assertThat(Invocation.of(
                                "evaluate --batch",
                                Files.writeString(
                                        folder.resolve("cut.tsv"), "position\n4HPwATDgc/ABM\n4HPwATDgc/ABMA\n"))
                        .err())
                .contains("line 2");
        assertThat(Invocation.of("evaluate --plies 4 --batch", file).err()).contains("--plies");
    }

    @Test
    void equitiesRollsOutTheScoresNearestTheEnd() {
        assertThat(Invocation.of("equities --away 2 --games 16 --seed 1")
                        .out()
                        .lines()
                        .skip(1)
                        .map(row -> Double.parseDouble(row.split("\t", -1)[3])))
                .satisfiesExactly(
                        afterCrawford -> assertThat(afterCrawford).isCloseTo(0.51, within(0.04)),
                        crawford -> assertThat(crawford).isCloseTo(0.68, within(0.04)));
    }
}
