package org.videau.rules.season;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.videau.rules.tournament.Flight;

class TypedPointsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            10, 7, 5          > [10, 7, 5]
            10,7,5            > [10, 7, 5]
            1,75 / 0,88       > [1.75, 0.88]
            1,75, 0,88        > [1.75, 0.88]
            1.75,.88          > [1.75, 0.88]
            1,75              > [1.75]
            2,05              > [2.05]
            20 % 12,5%        > [0.2, 0.125]
            20%,10%           > [0.2, 0.1]
            100.00; -; 50     > [100, 0, 50]
            """)
    void aListTakesEitherDecimalMark(String typed, String read) {
        assertThat(Decimals.readList(typed, "Places")).hasToString(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            10,7      > write 10.7 for one place, or 10 / 7 for two
            10 -7     > “-7” is not a number
            0.12345   > “0.12345” is not a number
            1e3       > “1e3” is not a number
            """)
    void aDoubtfulListIsRefused(String typed, String reason) {
        assertThatThrownBy(() -> Decimals.readList(typed, "Places")).hasMessageContaining(reason);
    }

    @Test
    void aLoneFrenchDecimalIsShownSoThatItReadsBack() {
        List<BigDecimal> places = List.of(new BigDecimal("7.5"));
        assertThat(Decimals.readList(Decimals.write(places, Locale.FRENCH), "Places"))
                .isEqualTo(places);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Players\tFlight\t1st\t2nd~8-15\tMain\t3\t\t1~\tCons.\t1,5\t\t > 8-15 Main 3 / 0 / 1~8-15 Consolation 1.5
            8 à 15 joueurs : principal 3 2, dernière chance 7,5        > 8-15 Main 3 / 2~8-15 Last chance 7.5
            8 3 2~16 or more 5 3                                       > 8+ 3 / 2~16+ 5 / 3
            8-15,main,3,2~16+,main,1.75,0.88                           > 8-15 Main 3 / 2~16+ Main 1.75 / 0.88
            8-15,3,2                                                   > 8-15 3 / 2
            Tableau principal 20 % 10 %                                > 2+ Main 0.2 / 0.1
            """)
    void aTableIsReadAsClubsWriteIt(String typed, String read) {
        assertThat(PlaceTable.read(typed.replace('~', '\n'))
                        .write(Locale.ENGLISH)
                        .replace("  ", " "))
                .isEqualTo(read.replace('~', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            8-15 main 3~15-31 main 4        > Line 2 of the table: 15-31 overlaps 8-15
            15-8 main 3                     > Line 1 of the table: “15-8” is not a range
            8-15 main 3~~8-15 consolaton 2  > Line 3 of the table: “consolaton” is not a number
            8-15 main                       > the points for the places are missing
            1,75 0,88                       > start with the number of entrants
            Players Main 1st Cons 1st~8 3 1 > flights cannot head columns
            """)
    void aBadTableIsRefusedWithItsLine(String typed, String reason) {
        assertThatThrownBy(() -> PlaceTable.read(typed.replace('~', '\n'))).hasMessageContaining(reason);
    }

    @Test
    void aRowHoldsToItsEndOrElseToTheNextRow() {
        PlaceTable table = PlaceTable.read("4 main 1\n8-15 main 2");
        assertThat(IntStream.of(3, 4, 7, 8, 15, 16)
                        .mapToObj(field -> table.points(Flight.MAIN, field) + " " + table.misses(field)))
                .containsExactly("[] true", "[1] false", "[1] false", "[2] false", "[2] false", "[] true");
    }

    @ParameterizedTest
    @EnumSource
    void aTableReadsBackInBothLanguages(StartingPoint start) {
        PlaceTable table = start.scoring().forPlaces().table();
        assertThat(PlaceTable.read(table.write(Locale.FRENCH))).isEqualTo(table);
        assertThat(PlaceTable.read(table.write(Locale.ENGLISH))).isEqualTo(table);
    }
}
