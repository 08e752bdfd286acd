package org.videau.rules.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.videau.rules.Refusals.assertRefused;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

class KnockoutTest {
    private static final Stage KNOCKOUT = new Stage.Knockout(false);

    @Test
    void everyFieldPlaysOneMatchFewerThanItHasPlayersAndSpreadsItsByes() {
        for (int players = 2; players <= 70; players++) {
            Tournament drawn = Fields.seeded(players, KNOCKOUT);
            List<Pairing> first = drawn.pairings(new Round(Flight.MAIN, 1));
            assertThat(first).noneMatch(pairing -> pairing.state() == Pairing.State.EMPTY);
            assertThat(byes(first.subList(0, first.size() / 2)) * 2).isCloseTo(byes(first), within(1L));
            Tournament end = Fields.favouritesWin(drawn);
            assertThat(Rounds.isFinished(drawn)).isFalse();
            assertThat(Rounds.isFinished(end)).isTrue();
            assertThat(end.pairings())
                    .filteredOn(pairing -> pairing.result().isPresent())
                    .hasSize(players - 1);
        }
    }

    @Test
    void thoseWhoLoseInTheSameRoundShareARank() {
        List<Standing> standings = Standings.of(Fields.favouritesWin(Fields.seeded(6, KNOCKOUT)));
        assertThat(standings).extracting(Standing::rank).containsExactly(1, 2, 3, 3, 5, 5);
        assertThat(standings).extracting(standing -> standing.entry().id()).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void aSeedReproducesARandomDraw() {
        Settings random = Settings.of(5, KNOCKOUT);
        assertThat(Rounds.draw(Fields.entered(13, random, 7)).fixtures())
                .isEqualTo(Rounds.draw(Fields.entered(13, random, 7)).fixtures())
                .isNotEqualTo(Rounds.draw(Fields.entered(13, random, 8)).fixtures());
    }

    @Test
    void aCorrectionReopensOnlyWhatDependedOnIt() {
        Tournament played = Fields.favouritesWin(Fields.seeded(8, KNOCKOUT));
        Tournament corrected = Results.record(played, 1, Outcome.win(8));
        assertThat(Results.reopened(played, corrected, 1))
                .extracting(Pairing::id)
                .containsExactly(5, 7);
        assertThat(corrected.ready()).extracting(Pairing::entries).containsExactly(List.of(8, 4));
        Tournament rescored = Results.record(played, 1, Outcome.win(1, new Points(9, 4)));
        assertThat(Results.reopened(played, rescored, 1)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "1, 3, 7, result.contradictsWinner, P1",
        "1, 6, 2, result.contradictsLength, 7",
        "1, 9, 7, result.contradictsLength, 7",
        "1, 7, -1, result.scoreRange, 9999",
        "3, 7, 0, result.notAPlayer, P4"
    })
    void anImpossibleResultSaysWhy(int winner, int a, int b, String key, String detail) {
        assertRefused(
                () -> Results.record(Fields.seeded(4, KNOCKOUT), 1, Outcome.win(winner, new Points(a, b))),
                key,
                detail);
    }

    @Test
    void aDrawNeedsTwoPlayersAndAFinalNeedsItsFinalists() {
        assertRefused(() -> Fields.seeded(1, KNOCKOUT), "draw.tooFew");
        assertRefused(() -> Results.record(Fields.seeded(4, KNOCKOUT), 3, Outcome.win(1)), "result.notReady");
    }

    private static long byes(List<Pairing> pairings) {
        return pairings.stream()
                .filter(pairing -> pairing.state() == Pairing.State.BYE)
                .count();
    }

    @Test
    void aConsolationForSixteenIsProgressiveAndCrossed() {
        Tournament drawn = Fields.seeded(16, Stage.Consolation.of(Intake.USUAL, false));
        assertThat(IntStream.rangeClosed(1, 6)
                        .map(round -> drawn.pairings(new Round(Flight.CONSOLATION, round))
                                .size()))
                .containsExactly(4, 4, 2, 2, 1, 0);
        assertThat(drawn.pairings(new Round(Flight.CONSOLATION, 2)))
                .extracting(pairing -> pairing.fixture().b().source())
                .containsExactly(12, 11, 10, 9);
        assertThat(drawn.pairings(new Round(Flight.CONSOLATION, 4)))
                .extracting(pairing -> pairing.fixture().b().source())
                .containsExactly(14, 13);
        assertThat(Standings.of(Fields.favouritesWin(drawn)))
                .extracting(Standing::rank)
                .startsWith(1, 2, 3, 4, 5, 5, 7, 7);
    }

    @Test
    void aThirdPlaceMatchRanksAboveTheQuarterFinals() {
        List<Standing> standings = Standings.of(Fields.favouritesWin(Fields.seeded(8, new Stage.Knockout(true))));
        assertThat(standings)
                .extracting(Standing::rank, standing -> standing.entry().id())
                .startsWith(tuple(1, 1), tuple(2, 2), tuple(3, 3), tuple(4, 4), tuple(5, 5));
    }

    @Test
    void aCrowdedClubNightHasShortEarlyRounds() {
        Round first = new Round(Flight.MAIN, 1);
        assertThat(Rounds.draw(Fields.entered(16, Preset.CLUB_NIGHT.settings(), 1))
                        .length(first))
                .isEqualTo(5);
        Tournament crowded = Rounds.draw(Fields.entered(17, Preset.CLUB_NIGHT.settings(), 1));
        assertThat(List.of(crowded.length(first), crowded.length(new Round(Flight.MAIN, 2))))
                .containsExactly(3, 5);
    }

    @Test
    void theWalkoverOfAPlayerWhoHasLeftCannotBeClearedUntilTheyAreBack() {
        Tournament left = Entries.withdraw(Fields.seeded(4, KNOCKOUT), 4);

        assertRefused(() -> Results.clear(left, 1), "result.stillWithdrawn", "P4");
        assertThat(Results.clear(Entries.reinstate(left, 4), 1).pairing(1).isPlayable())
                .isTrue();
    }

    @Test
    void aLossCannotBecomeAWinOnceThatPlayerHasBoughtBackIn() {
        Tournament boughtBack = Entries.rebuy(Results.record(Fields.seeded(3, KNOCKOUT), 2, Outcome.win(2)), 3);

        assertRefused(() -> Results.record(boughtBack, 2, Outcome.win(3)), "result.boughtBackIn", "P3");
    }

    @Test
    void theEntryThatAReBuyReplacedTakesNobodysPlace() {
        Tournament event = Fields.seeded(7, KNOCKOUT);
        event = Fields.win(Fields.win(Fields.win(event, 2, 7), 3, 6), 2, 3);

        List<Standing> people = Standings.oncePerPerson(Fields.favouritesWin(Entries.rebuy(event, 3)));

        assertThat(people).extracting(Standing::rank).containsExactly(1, 2, 3, 3, 5, 5, 5);
    }
}
