package org.videau.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.rules.notation.PositionId;

class EngineCommandsTest {
    private static final String START = "4HPwATDgc/ABMA";

    @TempDir
    private Path folder;

    @Test
    void aHintRanksThePlaysOfARoll() throws IOException {
        JsonNode hint = Invocation.of("hint --dice 31 --json --position", START).json();

        assertThat(hint.at("/plays/0/play").asText())
                .isEqualTo("8/5 6/5")
                .isEqualTo(hint.get("chosen").asText());
        assertThat(hint.at("/plays/0/equity").asDouble()).isBetween(0.15, 0.3);
        assertThat(hint.get("plays")).hasSize(5);
        assertThat(Invocation.of("hint --dice 61 --bot neural --position", START)
                        .out())
                .contains("Chosen by neural: 13/7 8/7");
    }

    @Test
    void withoutDiceAHintIsAboutTheCubeAtTheScoreOfTheId() throws IOException {
        String board = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:";

        assertThat(Invocation.of("hint --position", board + "0:0:0:7:10").out()).contains("Best: no double, take.");
        assertThat(Invocation.of("hint --json --position", board + "4:6:0:7:10")
                        .json()
                        .get("advice")
                        .asText())
                .isEqualTo("DOUBLE_TAKE");
        assertThat(Invocation.of("hint --position", board + "4:6:1:7:10").out())
                .contains("No double is allowed", "Crawford");
    }

    @Test
    void aBatchGivesOneResultARowAndABadRowNone() throws IOException {
        Path rows = Files.writeString(
                folder.resolve("rows.tsv"), "position\tdice\n" + START + "\t31\nAACAIQIAAAAAAA\t55\n");
        String blocked = PositionId.format(PositionId.parse("AACAIQIAAAAAAA", WHITE), RED);

        assertThat(Invocation.of("hint --bot neural --batch", rows).out())
                .isEqualTo(START + "\t31\tsGfwATDgc/ABMA\nAACAIQIAAAAAAA\t55\t" + blocked + "\n");
        Files.writeString(rows, START + "\t31\nAAAAAAAAAAAAAA\t21\n");
        assertThat(Invocation.of("hint --batch", rows))
                .isEqualTo(new Invocation(
                        2,
                        "",
                        "videau-sim: " + rows + ", line 2: the game is over in this position."
                                + System.lineSeparator()));
    }

    @Test
    void aDuelsMatchesAreExportedAndCanBeAnalysed() throws IOException {
        JsonNode duel = Invocation.of(
                        "duel --white neural --red beginner --length 1 --matches 3 --seed 5 --json --export", folder)
                .json();
        Path first = folder.resolve("neural-beginner-to1-seed5-0001.mat");
        Invocation analysis = Invocation.of("analyse --json", folder.resolve("missing.mat"), first);

        assertThat(duel.get("matches").asInt()).isEqualTo(3);
        assertThat(folder.toFile().list()).hasSize(3);
        assertThat(analysis.exitCode()).isEqualTo(2);
        assertThat(analysis.json().at("/players/0").fieldNames())
                .toIterable()
                .contains("unforcedMoves", "checkerLoss", "cubeLoss", "luck", "errorRate");
        assertThat(analysis.json().at("/players/1/errorRate").asDouble())
                .isGreaterThan(analysis.json().at("/players/0/errorRate").asDouble());
        assertThat(Invocation.of("analyse --errors 0.01", first).out())
                .contains("Error rate", "Red beginner", "best was");
    }

    @Test
    void anExportThatCannotBeWrittenStopsEveryThreadWithOneLine() throws IOException {
        Path notAFolder = Files.createFile(folder.resolve("file"));

        Invocation duel = Invocation.of("duel --length 1 --matches 100000000 --threads 4 --export", notAFolder);

        assertThat(duel.exitCode()).isEqualTo(2);
        assertThat(duel.err()).hasLineCount(1).contains("cannot be written");
    }

    @Test
    void trainingGoesOnFromItsCheckpointAndNeverOverwritesAnotherFile() throws IOException {
        Path checkpoint = folder.resolve("new/weights.bin");
        Path other = Files.writeString(folder.resolve("notes.txt"), "mine");

        assertThat(Invocation.of("train --games 2 --json --checkpoint", checkpoint)
                        .json()
                        .get("games")
                        .asInt())
                .isEqualTo(2);
        assertThat(Invocation.of("train --games 3 --checkpoint", checkpoint).out())
                .contains("from game 2 to 3", "after 3 game(s)");
        assertThat(Invocation.of("train --games 3 --checkpoint", checkpoint).err())
                .contains("has had 3 games already");
        assertThat(Invocation.of("train --checkpoint", other).err()).contains("not the weights");
        assertThat(other).hasContent("mine");
    }

    @Test
    void matchesArePlayedBetweenGivenErrorRates() {
        assertThat(Invocation.of("simulate --matches 2 --error-rates 12,4.5").out())
                .contains("error rates of 4.5 and 12", "FIBS");
        assertThat(Invocation.of("simulate --matches 2 --error-rates 1,5").err())
                .contains("--error-rates must be from");
        assertThat(Invocation.of("simulate --error-rates 5,10").err()).contains("goes with --matches");
    }

    @Test
    void theRefereeWatchesTheEngine() throws IOException {
        JsonNode verdict = Invocation.of("verify --games 20 --white neural --red neural --seed 1 --json")
                .json();

        assertThat(verdict.get("violations").asInt()).isZero();
        assertThat(verdict.get("turns").asInt())
                .as("random games are nearly twice as long")
                .isBetween(800, 1400);
    }

    @Test
    void aHintTakesTheOptionsThatAnIdLacks() throws IOException {
        JsonNode cubeless = Invocation.of("hint --no-cube --dice 31 --json --position", START)
                .json();

        assertThat(cubeless.at("/plays/0/equity").asDouble())
                .isCloseTo(cubeless.at("/plays/0/cubelessEquity").asDouble(), within(1e-6));
        assertThat(Invocation.of("hint --beavers --position", START).out()).contains("Double, beaver");
        assertThat(Invocation.of("hint --cube-limit 64 --position XGID=-b----E-C---eE---c-e----B-:6:1:1:00:0:0:0:0:6")
                        .out())
                .contains("No double is allowed");
        assertThat(Invocation.of("simulate --matches 1 --white expert").err()).contains("duel");
    }
}
