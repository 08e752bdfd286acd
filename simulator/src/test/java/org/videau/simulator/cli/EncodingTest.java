package org.videau.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.dice.DiceKey;
import org.videau.rules.dice.DiceProof;

class EncodingTest {
    private static final String MATCH =
            "1 point match\nGame 1\nHélène : 0   Zoé : 0\n1) 31: 8/5 6/5      42: 8/4 6/4\n    Wins 1 point\n";

    @TempDir
    private Path folder;

    static Stream<Arguments> files() {
        DiceKey key = new DiceKey("seed", "w", "r");
        String positions = "4HPwATDgc/ABMA\t65\n";
        return Stream.of(
                Arguments.of("replay", MATCH),
                Arguments.of("analyse", MATCH),
                Arguments.of("dice --file", MATCH),
                Arguments.of("dice --file", "65\n31\n"),
                Arguments.of("plays --batch", positions),
                Arguments.of("hint --bot heuristic --batch", positions),
                Arguments.of(
                        "check-dice", new DiceProof(DiceKey.commitment("seed"), key, List.of(key.roll(1))).text()));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aNamedEncodingGivesWhatUtf8Does(String command, String text) throws IOException {
        Invocation expected = Invocation.of(command, saved(text, "UTF-8"));

        assertThat(expected.exitCode()).isZero();
        for (String encoding : List.of("MacRoman", "cp850", "UTF-16LE", "utf-16be")) {
            assertThat(Invocation.of(command, saved(text, encoding), "--encoding", encoding))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void utf16WithoutItsMarkAsksForTheFlag(String command, String text) throws IOException {
        Invocation run = Invocation.of(command, saved(text, "UTF-16LE"));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("file.txt", "--encoding UTF-16LE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"klingon", "Mac Roman"})
    void anUnknownNameIsAnsweredWithSomeThatWork(String name) {
        Invocation run = Invocation.of("replay match.mat --encoding", name);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(name, "MacRoman").doesNotContain("Exception");
    }

    @Test
    void aDamagedExtremeGammonFileIsSaidToBeOne() throws IOException {
        for (String command : List.of("replay", "dice --file")) {
            assertThat(Invocation.of(command, saved("RGMH\1\0\0\0", "UTF-8")).err())
                    .contains("eXtreme Gammon");
        }
    }

    private Path saved(String text, String encoding) throws IOException {
        return Files.writeString(folder.resolve("file.txt"), text, Charset.forName(encoding));
    }
}
