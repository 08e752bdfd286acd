package org.videau.simulator.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.OptionsBuilder;

class MatchEquitiesTest {
    private static final MatchEquities USUAL =
            MatchEquities.of(MatchOptions.match(25).build());

    /** The figures are those of the Kazaross-XG2 table, which was made from rollouts. */
    @ParameterizedTest
    @CsvSource({
        "2,1,false,32.3",
        "3,1,false,24.9",
        "4,1,false,18.6",
        "2,1,true,48.8",
        "3,1,true,32.3",
        "4,1,true,31.0",
        "3,2,false,40.1",
        "4,2,false,33.1",
        "5,2,false,25.6",
        "5,3,false,35.2",
        "7,5,false,37.3",
        "7,1,false,9.1"
    })
    void itAgreesWithThePublishedTables(int needs, int opponentNeeds, boolean crawfordPlayed, double percent) {
        assertThat(100 * chance(USUAL, needs, opponentNeeds, crawfordPlayed)).isCloseTo(percent, within(0.9));
    }

    @Test
    void underAnyOptionsNeedingMoreNeverHelps() {
        for (OptionsBuilder options : List.of(
                MatchOptions.match(99),
                MatchOptions.match(25).crawford(false),
                MatchOptions.match(25).cubeLimit(2),
                MatchOptions.match(25).gammons(false),
                MatchOptions.match(25).cube(false))) {
            int length = options.build().length();
            MatchEquities table = MatchEquities.of(options.build());
            for (int needs = 1; needs < length; needs++) {
                for (int other = 1; other <= length; other++) {

                    assertThat(chance(table, needs + 1, other, false))
                            .as("%d against %d", needs, other)
                            .isBetween(0.0, chance(table, needs, other, false) + 1e-12);
                }
            }
        }
    }

    @Test
    void withoutCubeOrGammonsItIsTheTossOfACoin() {
        MatchEquities table = MatchEquities.of(
                MatchOptions.match(5).cube(false).gammons(false).build());

        assertThat(chance(table, 3, 1, false)).isCloseTo(1 / 8.0, within(1e-6));
        assertThat(chance(table, 3, 2, false)).isCloseTo(5 / 16.0, within(1e-6));
    }

    private static double chance(MatchEquities table, int needs, int opponentNeeds, boolean crawfordPlayed) {
        return (1 + table.value(needs, opponentNeeds, crawfordPlayed)) / 2;
    }
}
