package org.videau.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgesTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tournament --format knockout --players 4 --trace --html out.html | --trace",
                "tournament --format knockout --players 4 --trace --csv out.csv | --trace",
                "compare --players 4 --formats , | --formats"
            })
    void aRequestThatWouldDoNothingIsRefused(String command, String cause) {
        Invocation run = Invocation.of(command);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }

    @Test
    void outputThatCannotBeWrittenIsNoSuccess() throws IOException {
        Writer full = Writer.nullWriter();
        full.close();
        StringWriter err = new StringWriter();

        assertThat(Simulator.run(
                        new Watch(), new PrintWriter(full), new PrintWriter(err, true), "simulate", "--games", "1"))
                .isEqualTo(2);
        assertThat(err.toString()).contains("standard output");
    }

    @Test
    void aPathThatThisLocaleCannotSpellSaysSo() {
        assertThat(Invocation.of("replay", "soir\ufffd\ufffde.mat").err()).contains("LC_ALL");
    }

    @Test
    void compareStartsWithOneLineForEachFormat() {
        String summary = Invocation.of("compare --players 8 --runs 50 --seed 1").out();

        assertThat(summary.lines()).hasSizeLessThan(20).anyMatch(line -> line.matches("Knockout .*%.* h .*%.*"));
        assertThat(Invocation.of("compare --players 8 --runs 50 --seed 1 --details")
                        .out())
                .contains("What the draw is worth");
    }

    @ParameterizedTest
    @ValueSource(strings = {"compare --players 4", "league --players 4", "tournament --players 4 --format swiss"})
    void noShareIsShownWithoutItsInterval(String command) {
        assertThat(Invocation.of(command + " --runs 1 --seed 1").out().lines())
                .filteredOn(line -> line.matches(".*\\.\\d+%.*"))
                .isNotEmpty()
                .allMatch(line -> line.contains("% to "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--version", "dice --version"})
    void theVersionIsTheProjects(String command) throws IOException {
        String number = Invocation.of(command).out().strip().replace("Videau ", "");

        assertThat(Files.readString(Path.of("pom.xml")))
                .containsPattern("<version>\\Q" + number + "\\E</version>\\s*</parent>");
    }
}
