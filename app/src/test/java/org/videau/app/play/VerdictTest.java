package org.videau.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.board.Side;
import org.videau.simulator.analysis.Performance;

class VerdictTest {

    @ParameterizedTest
    @CsvSource({
        "5, 9, 0.4, -0.2, WHITE, WHITE",
        "9, 5, 0.4, -0.2, RED, WHITE",
        "5, 5.9, -0.05, 0.3, , RED",
        "20, 21.5, 0.3, 0.25, , "
    })
    void aSmallGapIsAboutEven(double white, double red, double whiteLuck, double redLuck, Side better, Side luckier) {
        assertThat(Verdict.of(player(50, white, whiteLuck), player(50, red, redLuck), true, 0))
                .isEqualTo(new Verdict(true, Optional.ofNullable(better), Optional.ofNullable(luckier)));
    }

    @Test
    void playIsNotComparedOnAFewDecisionsOrWhenARateIsPrivate() {
        Verdict onlyDice = new Verdict(false, Optional.empty(), Optional.of(Side.WHITE));

        assertThat(Verdict.of(player(4, 0, 0.5), player(50, 20, 0), true, 0)).isEqualTo(onlyDice);
        assertThat(Verdict.of(player(50, 0, 0.5), player(50, 20, 0), false, 0)).isEqualTo(onlyDice);
    }

    @Test
    void aLongerSessionTakesMorePointsOfLuck() {
        assertThat(Verdict.of(player(50, 5, 0.5), player(50, 5, 0), true, 1).luckier())
                .contains(Side.WHITE);
        assertThat(Verdict.of(player(50, 5, 0.5), player(50, 5, 0), true, 9).luckier())
                .isEmpty();
    }

    private static Performance player(int decisions, double errorRate, double luck) {
        return new Performance(decisions, decisions, 0, errorRate * decisions / 500, 0, luck);
    }
}
