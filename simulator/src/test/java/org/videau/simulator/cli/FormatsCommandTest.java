package org.videau.simulator.cli;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsCommandTest {
    private static final String CARNAC =
            "{\"name\": \"Carnac été\", \"format\": \"swiss-knockout\", \"wins\": 3, \"rest\": true}";

    @TempDir
    private Path folder;

    private static List<JsonNode> trace(String options, Object... more) throws IOException {
        Invocation run = Invocation.of("tournament --trace --json --seed 3 " + options, more);
        assertThat(run.exitCode()).as(run.err()).isZero();
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(run.out())
                .readAll();
    }

    private static Set<Integer> playersOf(List<JsonNode> trace, String flight) {
        return trace.stream()
                .filter(match -> match.get("flight").asText().equals(flight))
                .flatMap(match -> Stream.of(match.get("a"), match.get("b")))
                .filter(JsonNode::isInt)
                .map(JsonNode::asInt)
                .collect(toSet());
    }

    @ParameterizedTest
    @CsvSource({"none, 16, 0", "1, 12, 4", "2, 12, 8", "first-match, 16, 8"})
    void theIntakeSaysWhoDrops(String intake, int players, int dropping) throws IOException {
        assertThat(playersOf(trace("--format consolation --players " + players + " --intake " + intake), "consolation"))
                .hasSize(dropping);
    }

    @ParameterizedTest
    @CsvSource({"--wins 3, 16", "--wins 3 --rounds 4, 10"})
    void winsQualifyAsManyAsTheyMake(String options, int through) throws IOException {
        assertThat(playersOf(trace("--format swiss-knockout --players 32 " + options), "main"))
                .hasSize(through);
    }

    @Test
    void aFileStandsForAFormat() throws IOException {
        Path file = Files.writeString(folder.resolve("carnac.json"), "\uFEFF" + CARNAC + "\r\n");

        assertThat(playersOf(trace("--players 32 --format", file), "consolation"))
                .hasSize(16);
        assertThat(Invocation.of("compare --players 8 --runs 20 --formats", "swiss-knockout," + file)
                        .out())
                .contains("Carnac été", "Swiss, then");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"format\": \"swiss\", \"round\": 4} | “round” is not an option",
                "{\"format\": \"swiss\", \"rounds\": 4, \"rounds\": 5} | line 1",
                "format = swiss | line 1",
                "[1] | no “format”"
            })
    void aWrongFileIsRefusedInOneLine(String text, String cause) throws IOException {
        Invocation run =
                Invocation.of("tournament --players 8 --format", Files.writeString(folder.resolve("wrong.json"), text));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("wrong.json", cause).hasLineCount(1);
    }

    @Test
    void anOptionThatTheFormatLacksIsRefused() {
        assertThat(Invocation.of("tournament --players 8 --format knockout --intake 1")
                        .err())
                .contains("“intake” is not an option");
    }
}
