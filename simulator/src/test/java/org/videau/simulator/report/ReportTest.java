package org.videau.simulator.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Jean-Luc "JL" Roux | "Jean-Luc ""JL"" Roux"
            =1+1               | "'=1+1"
            Zoé;@SUM(A1)       | "Zoé;'@SUM(A1)"
            Zoé; "-2           | "Zoé;' ""-2"
            ＝1                | "'＝1"
            """)
    void aLabelStaysTextInASpreadsheet(String label, String cell) {
        Report.Section section =
                new Report.Section("Chances", "", Report.Unit.SHARE, List.of(Report.Row.exact(label, 0.5, "")));

        assertThat(new Report("", "", 7, true, List.of(section)).csv().lines())
                .last()
                .isEqualTo("7,\"Chances\"," + cell + ",SHARE,0.5,0.5,0.5");
    }
}
