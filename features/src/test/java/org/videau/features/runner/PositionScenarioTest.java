package org.videau.features.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.match.Cube;
import org.videau.rules.match.Score;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.report.PositionScenario;

class PositionScenarioTest {
    private static final int POSITIONS = 40;

    @TempDir
    private Path folder;

    @Test
    void randomPositionsPassAsTheyAreCopied() throws IOException {
        assertThat(run(scenarios().toList())).contains(POSITIONS + " passed, 0 failed");
    }

    @Test
    void noneDoesWithACheckerTakenFromItsBoardOrItsId() throws IOException {
        assertThat(run(scenarios()
                        .flatMap(text -> Stream.of(
                                text.replaceFirst("(?m)^( +\\|.*?) [OX] ", "$1   "),
                                Pattern.compile("(?<=XGID=)(-*)([a-oA-O])")
                                        .matcher(text)
                                        .replaceFirst(first -> first.group(1) + "-")))
                        .toList()))
                .contains("0 passed, " + 2 * POSITIONS + " failed");
    }

    @Test
    void noneDoesWithAPlayAlteredOrLeftOut() throws IOException {
        Pattern play = Pattern.compile("(?m)^ +\\| (\\w+)/.*\n");
        List<String> altered = scenarios()
                .filter(play.asPredicate())
                .flatMap(text -> Stream.of(
                        play.matcher(text).replaceFirst(""),
                        play.matcher(text)
                                .replaceFirst(row -> row.group()
                                        .replaceFirst(row.group(1), row.group(1).equals("24") ? "23" : "24"))))
                .toList();

        assertThat(altered).hasSizeGreaterThan(POSITIONS);
        assertThat(run(altered)).contains("0 passed, " + altered.size() + " failed");
    }

    private static Stream<String> scenarios() {
        SeededRandom random = new SeededRandom(1);
        return IntStream.range(0, POSITIONS).mapToObj(number -> {
            Position position = Position.START;
            Side side = Side.WHITE;
            for (int turns = random.below(110); turns > 0; turns--, side = side.opponent()) {
                Position next = random.pick(LegalPlays.of(position, side, random.roll()))
                        .result();
                position = next.hasBorneOffAll(side) ? position : next;
            }
            Cube cube = number % 3 == 0 ? Cube.CENTRED : new Cube(2, Side.values()[number % 2]);
            return PositionScenario.of(
                    new Snapshot(
                            position,
                            side,
                            number % 8 == 0 ? null : random.roll(),
                            cube,
                            false,
                            null,
                            number % 5 == 0 ? 0 : 7,
                            new Score(random.below(7), random.below(6)),
                            false,
                            false,
                            false),
                    number % 2 == 0 ? Locale.FRENCH : Locale.ENGLISH);
        });
    }

    private String run(List<String> scenarios) throws IOException {
        for (int number = 0; number < scenarios.size(); number++) {
            Files.writeString(folder.resolve(number + ".feature"), scenarios.get(number));
        }
        StringWriter output = new StringWriter();
        ScenarioRunner.run(
                new PrintWriter(output, true),
                new PrintWriter(output, true),
                folder.toString(),
                "--report",
                folder.resolve("report").toString());
        return output.toString();
    }
}
