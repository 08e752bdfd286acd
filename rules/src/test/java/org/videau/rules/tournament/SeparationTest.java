package org.videau.rules.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.bracket.Separation;
import org.videau.rules.tournament.director.Rounds;

class SeparationTest {
    @Test
    void eachClubIsSpreadEvenlyOverEveryPartOfTheBracket() {
        for (int seed = 0; seed < 20; seed++) {
            Tournament drawn = draw(32, DrawRules.Seeding.RANDOM, seed);
            for (int part = 0; part < 8; part++) {
                assertThat(drawn.pairings().subList(2 * part, 2 * part + 2).stream()
                                .flatMap(pairing -> pairing.entries().stream())
                                .map(id -> drawn.entry(id).club()))
                        .doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void ratedSeedsMoveOnlyWithinTheirTier() {
        for (int seed = 0; seed < 20; seed++) {
            assertThat(draw(16, DrawRules.Seeding.RATING, seed).pairings().subList(0, 8))
                    .extracting(
                            pairing -> Integer.highestOneBit(pairing.entries().get(0) - 1))
                    .containsExactly(0, 4, 2, 4, 1, 4, 2, 4);
        }
    }

    @Test
    void playersWithNoClubAreNotMoved() {
        List<Entry> order = Fields.entered(8, Format.KNOCKOUT.settings(5), 1).entries();
        assertThat(Separation.of(order, seed -> 0, entry -> "", new SeededRandom(1)))
                .isEqualTo(order);
    }

    @Test
    void aDrawThatIsAlreadyPerfectStaysAsItIs() {
        List<Entry> order = Fields.entered(8, Format.KNOCKOUT.settings(5), 1).entries();
        assertThat(Separation.of(order, seed -> 0, entry -> entry.id() <= 4 ? "top" : "bottom", new SeededRandom(1)))
                .isEqualTo(order);
    }

    private static Tournament draw(int players, DrawRules.Seeding seeding, long seed) {
        return Rounds.draw(
                Fields.entered(players, Format.KNOCKOUT.settings(5).with(new DrawRules(seeding, true)), seed));
    }
}
