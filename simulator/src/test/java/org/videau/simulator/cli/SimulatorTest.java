package org.videau.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.rating.Rating;
import org.videau.rules.tournament.Entrant;
import org.videau.simulator.event.Field;

class SimulatorTest {
    private static final String START = "4HPwATDgc/ABMA";

    @Test
    void playsShowsTheBoardAndEachPlay() {
        assertThat(Invocation.of("plays --dice 65 --position", START).out())
                .contains("|BAR|", "7 legal play(s)", "24/13");
    }

    @Test
    void aBatchAnswersEachRowInOrder(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("rows.tsv"),
                "\uFEFFposition\tdice\r\nAACAIQIAAAAAAA\t55\r\n\r\nAwAAIAAAAAAAAA\t61\tnote");
        assertThat(Invocation.of("plays --batch", file).out())
                .isEqualTo("AACAIQIAAAAAAA\t55\t\nAwAAIAAAAAAAAA\t61\tAAAABgAAAAAAAA\n");
        Files.writeString(file, "position\tdice\n" + START + "\t65\n" + START + "\t75\n");
        assertThat(Invocation.of("plays --batch", file).err()).contains("line 3", "75");
        Files.writeString(file, "position\tdice\nnot an ID\t65\n" + START + "\t65\n");
        assertThat(Invocation.of("plays --batch", file).err()).contains("line 2");
    }

    @Test
    void verifyCountsEachRule() throws IOException {
        Invocation run = Invocation.of("verify --games 20 --seed 4 --json");
        assertThat(run.exitCode()).isZero();
        assertThat(run.json().get("violations").asInt()).isZero();
        assertThat(run.json().get("games").asInt()).isEqualTo(20);
        assertThat(run.json().at("/rules/R12").asInt()).isPositive();
    }

    @Test
    void simulateGivesTheSameCountsOnAnyNumberOfThreads() throws IOException {
        ObjectNode one = (ObjectNode) Invocation.of("simulate --games 3000 --seed 9 --threads 1 --json")
                .json();
        ObjectNode three = (ObjectNode) Invocation.of("simulate --games 3000 --seed 9 --threads 3 --json")
                .json();
        assertThat(one.get("single").asInt()
                        + one.get("gammon").asInt()
                        + one.get("backgammon").asInt())
                .isEqualTo(3000);
        assertThat((Object) one.without("seconds")).isEqualTo(three.without("seconds"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "plays",
                "plays --position nonsense --dice 65",
                "plays --batch missing.tsv",
                "verify --games 0",
                "simulate --games many",
                "simulate --threads -1",
                "juggle"
            })
    void badUsageGetsOneLineAndExitCodeTwo(String commandLine) {
        Invocation run = Invocation.of(commandLine);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err().lines()).hasSize(1);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void playsTakesTheRollFromAnXgidOrAMatchId() {
        assertThat(Invocation.of("plays --position XGID=-b----E-C---eE---c-e----B-:0:0:-1:65:0:0:0:7:10")
                        .out())
                .contains("Red rolls 65: 7");
        assertThat(Invocation.of("plays --position", START + ":8InlADAAMAAE").out())
                .contains("White rolls 31");
    }

    @Test
    void replayReportsEachFileAndNeverExportsOverOne(@TempDir Path folder) throws IOException {
        String text = "1 point match\nGame 1\nAnn : 0   Bea : 0\n1) 31: 8/5 6/4\n    Wins 1 point\n";
        Path file = Files.writeString(folder.resolve("night.mat"), text);
        Invocation run = Invocation.of("replay --json --export", folder, file);
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.json().at("/findings/0/line").asInt()).isEqualTo(4);
        assertThat(run.json().get("score")).hasToString("[1,0]");
        assertThat(file).hasContent(text);
        Invocation both = Invocation.of("replay", folder.resolve("missing.mat"), folder.resolve("night-2.mat"));
        assertThat(both.exitCode()).isEqualTo(2);
        assertThat(both.out()).contains("R06", "|BAR|");
    }

    @ParameterizedTest
    @CsvSource({"knockout, 12", "consolation, 22", "round-robin, 78", "swiss, 24"})
    void aTraceHasEveryMatchOnce(String format, int matches) {
        List<String> lines = Invocation.of("tournament --players 13 --trace --json --seed 3 --format", format)
                .out()
                .lines()
                .toList();
        assertThat(lines)
                .doesNotHaveDuplicates()
                .filteredOn(line -> !line.contains("\"b\":null"))
                .hasSize(matches);
    }

    @Test
    void inADivisionOfTwoTheBestIsPromotedWhenTheyWinTheMatch() throws IOException {
        List<Entrant> field = Field.of(2, 200);
        double board = Rating.winChance(field.get(0).rating(), field.get(1).rating(), 7);
        String league = "league --players 2 --runs 20000 --rating-spread 200 --length 7 --seed 1 --json";

        assertThat(Invocation.of(league + " --by-difference")
                        .json()
                        .get("bestPromoted")
                        .asDouble())
                .isCloseTo(board, within(0.015));
        assertThat(Invocation.of(league + " --boards 3")
                        .json()
                        .get("bestPromoted")
                        .asDouble())
                .isCloseTo(board * board * (3 - 2 * board), within(0.015));
        assertThat(Invocation.of(league + " --up 2").exitCode()).isEqualTo(2);
    }

    @Test
    void aTraceOfTeamsShowsTheirDraws() {
        assertThat(Invocation.of("tournament --format round-robin --players 6 --boards 2 --trace --seed 3")
                        .out())
                .contains("drawn", "wins");
    }

    @Test
    void twoPlayersWinAsTheFibsFormulaSays() throws IOException {
        List<Entrant> field = Field.of(2, 200);
        JsonNode report = Invocation.of(
                        "tournament --format knockout --players 2 --runs 40000 --rating-spread 200 --length 7 --seed 1 --json")
                .json();
        assertThat(report.at("/winShare/0").asDouble())
                .isCloseTo(Rating.winChance(field.get(0).rating(), field.get(1).rating(), 7), within(0.01));
        assertThat(report.get("meanMatches").asDouble()).isEqualTo(1);
        assertThat(Invocation.of("tournament --format swiss --players 4 --rounds 4")
                        .err())
                .contains("at most 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dice --rolls 2500",
                "compare --players 7 --runs 30",
                "simulate --matches 2",
                "league --players 5 --twice --runs 30",
                "tournament --format swiss --players 5 --runs 30"
            })
    void aReportIsTheSameOnAnyNumberOfThreadsAndCanBeWrittenAsHtmlAndCsv(String command, @TempDir Path folder)
            throws IOException {
        Invocation one = Invocation.of(
                command + " --seed 2 --threads 1 --html", folder.resolve("r.html"), "--csv", folder.resolve("r.csv"));
        assertThat(one.exitCode()).as(one.err()).isZero();
        assertThat(Invocation.of(command + " --seed 2 --threads 3").out())
                .isEqualTo(one.out())
                .contains("Seed 2");
        assertThat(folder.resolve("r.html")).content().contains("<svg");
        assertThat(folder.resolve("r.csv")).content().startsWith("seed,section");
    }

    @Test
    void loadedDiceInAFileAreAFinding(@TempDir Path folder) throws IOException {
        Invocation run =
                Invocation.of("dice --json --file", Files.writeString(folder.resolve("rolls.txt"), "66\n".repeat(300)));
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.json().get("rolls").asInt()).isEqualTo(300);
        assertThat(run.json().at("/tests/0/passed").asBoolean()).isFalse();
    }
}
