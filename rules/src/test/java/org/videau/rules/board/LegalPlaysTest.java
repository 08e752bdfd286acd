package org.videau.rules.board;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.Positions;
import org.videau.rules.SharedData;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.notation.PositionId;

class LegalPlaysTest {

    @Test
    void agreesWithTenThousandPositionsConfirmedByGnuBackgammon() throws IOException {
        List<String> rows = Files.readAllLines(SharedData.path("legal-plays.tsv"));
        assertThat(rows).hasSize(10_001);
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            for (Side side : Side.values()) {
                String results = LegalPlays.of(PositionId.parse(cells[0], side), side, Roll.parse(cells[1])).stream()
                        .filter(play -> !play.moves().isEmpty())
                        .map(play -> PositionId.format(play.result(), side.opponent()))
                        .sorted()
                        .collect(joining(" "));
                assertThat(results).as("%s %s", cells[0], cells[1]).isEqualTo(cells[4]);
            }
        }
    }

    @Test
    void countsThePlaysOfTheFirstTwoTurns() {
        List<Play> first = allRolls(Position.START, WHITE);
        assertThat(first).hasSize(447);
        assertThat(first.stream()
                        .mapToInt(play -> allRolls(play.result(), RED).size())
                        .sum())
                .isEqualTo(202_782);
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            8N4ZAAbg/xMAIA | 62 | 24/22 8/2            | the second die is not forgotten
            ABgA+P8BAAABAA | 65 | 24/18                | the larger die
            wDAA4P8DAgAEAA | 64 | 24/20 8/2            | the 6 may not be stranded
            ADAAACADAAAAAA | 11 | 11/7                 | a blocked path is no route
            4OfgIDBudgCAXA | 63 | bar/22 24/18, bar/16 | a die that cannot enter plays afterwards
            YAAAAIABYAAAAA | 63 | bar/22               | a second checker is still on the bar
            AQAQAAQAAAAAAA | 31 | 8/5*/4, 8/4          | two routes are two plays
            AwAAEAEAAAAAAA | 42 | 5/1 2/off, 5/off     | the 4 cannot lift the 2-point checker
            AACAIQIAAAAAAA | 55 | ''                   | the 3-point is not the highest
            /zsAADDMIQAAAA | 64 | 9/5 5/off            | home with the small die first
            AwAAIAAAAAAAAA | 61 | 3/off                | a win with a die unused
            4P8DAKAAAAAAAA | 42 | 1/off                | the last checker
            """)
    void getsRightWhatOtherEnginesGotWrong(String id, String dice, String plays, String point) {
        Position position = PositionId.parse(id, WHITE);
        List<Position> expected = Arrays.stream(plays.split(", "))
                .map(play -> after(position, play))
                .toList();
        assertThat(LegalPlays.of(position, WHITE, Roll.parse(dice)))
                .extracting(Play::result)
                .as(point)
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void holdsThePlaysOfTheMostOpenPosition() {
        Position spread = Positions.of("24 23 22 21 20 19 18 17 16 15 14 13 12 11 10", "25");
        assertThat(LegalPlays.of(spread, WHITE, new Roll(1, 1)))
                .extracting(Play::result)
                .doesNotHaveDuplicates()
                .hasSizeGreaterThan(1500);
        Position gaps = Positions.of("24 23 21 20 18 17 15 14 12 11 9 8 6 5 3", "25");
        assertThat(LegalPlays.of(gaps, WHITE, new Roll(1, 1)))
                .extracting(Play::result)
                .doesNotHaveDuplicates();
    }

    private static Position after(Position position, String play) {
        Position result = position;
        for (Move move : PlayNotation.parse(play)) {
            result = result.move(WHITE, move);
        }
        return result;
    }

    private static List<Play> allRolls(Position position, Side side) {
        return Roll.distinct().stream()
                .flatMap(roll -> LegalPlays.of(position, side, roll).stream())
                .toList();
    }

    @Test
    void bearingOffTwoCheckersInEitherOrderIsOnePlay() {
        for (String white : List.of("3 2", "5 2", "6 5 1", "2x2")) {
            Roll.distinct()
                    .forEach(roll -> assertThat(LegalPlays.of(Positions.of(white, "6"), WHITE, roll))
                            .extracting(Play::result)
                            .doesNotHaveDuplicates());
        }
    }
}
