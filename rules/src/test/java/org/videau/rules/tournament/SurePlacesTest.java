package org.videau.rules.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

class SurePlacesTest {

    @Test
    void afterTheDrawOfAKnockoutEveryoneIsSureOfTheFirstRoundsPlace() {
        Tournament drawn = Fields.seeded(8, new Stage.Knockout(false));

        assertThat(Standings.of(drawn)).extracting(Standing::rank).containsOnly(5);
        assertThat(Standings.of(Fields.win(drawn, 8, 1)))
                .extracting(Standing::rank)
                .containsExactly(3, 5, 5, 5, 5, 5, 5, 5);
        assertThat(Standings.of(Fields.seeded(6, new Stage.Knockout(false))))
                .extracting(Standing::rank)
                .containsExactly(3, 3, 5, 5, 5, 5);
        assertThat(Standings.of(Fields.seeded(8, new Stage.DoubleElimination(true))))
                .extracting(Standing::rank)
                .containsOnly(7);
    }

    @Test
    void aByeInTheConsolationIsNoMatchToLose() {
        Tournament drawn = Fields.seeded(6, Stage.Consolation.of(Intake.USUAL, false));

        assertThat(Standings.of(drawn)).extracting(Standing::rank).containsOnly(5);
        assertThat(Standings.of(Fields.favouritesWin(Entries.withdraw(drawn, 6))))
                .extracting(Standing::rank)
                .endsWith(5, 5);
    }

    @ParameterizedTest
    @MethodSource("org.videau.rules.tournament.RealNightTest#formats")
    void aPlaceShownAsSureIsNeverBetterThanThePlaceReached(Settings settings) {
        for (int players = 2; players <= 20; players++) {
            for (int night = 0; night < 4; night++) {
                play(Fields.entered(players, settings, night), SeededRandom.forItem(players, night), night % 2 == 1);
            }
        }
    }

    /** Only a bracket's places are shown as sure: a table of points says where each player stands so far. */
    private static void play(Tournament entered, SeededRandom random, boolean withAbsences) {
        Map<Integer, Integer> promised = new HashMap<>();
        Tournament tournament = entered;
        while (!Rounds.isFinished(tournament)) {
            tournament = next(tournament, random, withAbsences);
            if (tournament.rounds(Flight.MAIN) > 0) {
                Standings.of(tournament)
                        .forEach(line -> promised.merge(line.entry().id(), line.rank(), Math::min));
            }
        }
        for (Standing line : Standings.of(tournament)) {
            assertThat(line.rank())
                    .as("%s of %d", line.entry().name(), entered.entries().size())
                    .isLessThanOrEqualTo(promised.getOrDefault(
                            line.entry().id(), entered.entries().size()));
        }
    }

    private static Tournament next(Tournament tournament, SeededRandom random, boolean withAbsences) {
        if (tournament.ready().isEmpty()) {
            return Rounds.advance(tournament);
        }
        Pairing match = random.pick(tournament.ready());
        int winner = random.pick(match.entries());
        return switch (withAbsences ? random.below(12) : -1) {
            case 0 ->
                Entries.withdraw(tournament, random.pick(tournament.entries()).id());
            case 1 -> Results.record(tournament, match.id(), Outcome.doubleForfeit());
            case 2 -> Results.record(tournament, match.id(), Outcome.walkover(winner));
            default -> Results.record(tournament, match.id(), Outcome.win(winner));
        };
    }
}
