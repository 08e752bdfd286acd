package org.videau.simulator.fairness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.videau.rules.rating.Rating;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

class FibsFitTest {
    private static final List<Integer> LENGTHS = List.of(1, 3, 5, 7, 11);

    @Test
    void winsThatFollowTheFormulaGiveBackTheirGap() {
        FibsFit fit = new FibsFit(
                LENGTHS,
                LENGTHS.stream()
                        .map(length -> Math.round(100_000 * Rating.winChance(1500, 1650, length)))
                        .toList(),
                100_000);

        assertThat(fit.bestGap()).isCloseTo(150, within(0.1));
        assertThat(fit.section(Words.ENGLISH).rows()).map(Report.Row::value).containsOnly(150.0);
        assertThat(fit.section(Words.ENGLISH).verdict()).contains("A gap of 150 fits");
    }

    @Test
    void aChanceThatIgnoresTheLengthDoesNotFit() {
        assertThat(new FibsFit(LENGTHS, Collections.nCopies(5, 4000L), 10_000)
                        .section(Words.ENGLISH)
                        .verdict())
                .contains("none fits");
    }

    @Test
    void aHandfulOfMatchesSaysNothing() {
        assertThat(new FibsFit(LENGTHS, List.of(2L, 0L, 1L, 3L, 0L), 3)
                        .section(Words.ENGLISH)
                        .verdict())
                .contains("too few");
    }
}
