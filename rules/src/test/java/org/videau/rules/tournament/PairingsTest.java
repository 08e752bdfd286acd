package org.videau.rules.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Pairings;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;

class PairingsTest {
    private static final Stage KNOCKOUT = new Stage.Knockout(false);
    private final Tournament drawn = Fields.seeded(8, KNOCKOUT);

    @Test
    void twoPlayersOfOneRoundTradePlaces() {
        assertThat(Fields.ready(Pairings.swap(drawn, 1, 5))).startsWith(List.of(5, 8), List.of(4, 1));
        assertRefused(() -> Pairings.swap(drawn, 1, 8), "pairing.cannotSwap", "P1", "P8");
        assertRefused(() -> Pairings.swap(Fields.win(drawn, 1, 8), 1, 5), "pairing.cannotSwap");
        assertRefused(
                () -> Pairings.swap(Fields.seeded(4, new Stage.RoundRobin(1, false)), 1, 2), "pairing.cannotSwap");
    }

    @Test
    void candidatesAreThoseStillToPlayThatRound() {
        Tournament later = Entries.withdraw(Fields.win(drawn, 4, 5), 7);
        assertThat(Pairings.swapCandidates(later, 1)).extracting(Entry::id).containsExactly(3, 6);
    }

    @Test
    void playersWithByesTradeTheirNextMatchAndKeepTheirByes() {
        Tournament swapped = Pairings.swap(Fields.seeded(6, KNOCKOUT), 1, 2);
        assertThat(swapped.pairing(1).entries()).containsExactly(1);
        assertThat(swapped.pairing(5).entries()).containsExactly(2);
    }

    @Test
    void inASwissOnlyTheRoundInPlayChanges() {
        Tournament first = Fields.seeded(5, new Stage.Swiss(3));
        assertThat(Fields.ready(Pairings.swap(first, 5, 1))).containsExactly(List.of(5, 3), List.of(2, 4));
        Tournament second = Rounds.advance(Fields.favouritesWin(first));
        assertThat(Pairings.swapCandidates(second, 5)).hasSize(3);
    }

    @Test
    void aHeadStartLiesBetweenZeroAndTheLength() {
        assertThat(Pairings.headStart(drawn, 1, new Points(6, 0))
                        .pairing(1)
                        .fixture()
                        .headStart())
                .hasToString("6–0");
        assertRefused(() -> Pairings.headStart(drawn, 1, new Points(0, 7)), "option.startingScore");
        assertRefused(() -> Pairings.headStart(drawn, 1, new Points(-1, 0)), "option.startingScore");
        assertRefused(() -> Pairings.headStart(drawn, 5, new Points(1, 0)), "pairing.notOpen");
    }

    @Test
    void aScoreIncludesTheHeadStart() {
        Tournament ahead = Pairings.headStart(drawn, 1, new Points(2, 3));
        assertThat(Results.record(ahead, 1, Outcome.win(1, new Points(7, 3)))
                        .pairing(1)
                        .fixture()
                        .headStart())
                .isEqualTo(new Points(2, 3));
        assertThat(Results.record(ahead, 1, Outcome.win(8, new Points(2, 30)))
                        .pairing(1)
                        .isSettled())
                .isTrue();
        assertRefused(() -> Results.record(ahead, 1, Outcome.win(1, new Points(7, 2))), "result.belowHeadStart");
        assertRefused(() -> Results.record(ahead, 1, Outcome.win(8, new Points(1, 7))), "result.belowHeadStart");
        assertRefused(() -> Results.record(ahead, 1, Outcome.win(1, new Points(7, 7))), "result.contradictsWinner");
        assertRefused(() -> Results.record(ahead, 1, new Outcome(1, true, new Points(7, 3))), "result.forfeitScore");
    }

    @Test
    void aHeadStartDoesNotPassToAnotherPlayer() {
        Tournament ahead = Pairings.headStart(Fields.win(Fields.win(drawn, 1, 8), 4, 5), 5, new Points(2, 0));
        assertThat(Results.record(ahead, 1, Outcome.win(8)).pairing(5).fixture().headStart())
                .isEqualTo(Points.NONE);
        assertThat(Results.clear(ahead, 1).pairing(5).fixture().headStart()).isEqualTo(Points.NONE);
    }

    @Test
    void anOutcomeRepeatsAResultThatItAddsNothingTo() {
        Result result = Results.record(drawn, 1, Outcome.win(1, new Points(7, 0)))
                .pairing(1)
                .result()
                .orElseThrow();
        assertThat(List.of(Outcome.win(1), Outcome.win(1, new Points(7, 0))))
                .allMatch(outcome -> outcome.repeats(result));
        assertThat(List.of(Outcome.win(8), Outcome.walkover(1), Outcome.win(1, new Points(7, 1))))
                .noneMatch(outcome -> outcome.repeats(result));
    }

    @Test
    void theNextOfTheSameGroupReplacesAQualifierAndLeavesTheConsolation() {
        Settings settings = Settings.of(5, new Stage.RoundRobin(2, false), KNOCKOUT)
                .with(new DrawRules(DrawRules.Seeding.RATING, false))
                .with(Cut.byPlace(2, false, true));
        Tournament cut = Rounds.advance(Fields.favouritesWin(Rounds.draw(Fields.entered(8, settings, 1))));
        Tournament promoted = Pairings.promote(cut, 3);
        assertThat(promoted.pairings(Flight.MAIN))
                .flatExtracting(Pairing::entries)
                .containsOnly(1, 2, 4, 6);
        assertThat(promoted.pairings(Flight.CONSOLATION))
                .flatExtracting(Pairing::entries)
                .containsOnly(5, 7, 8);
        assertRefused(() -> Pairings.promote(cut, 8), "pairing.cannotPromote", "P8");
        assertRefused(() -> Pairings.promote(Fields.favouritesWin(cut), 3), "pairing.cannotPromote");
    }

    @Test
    void aCorrectionUnpairsWhoeverHasNoLifeLeft() {
        Tournament second =
                Fields.favouritesWin(Rounds.advance(Fields.favouritesWin(Fields.seeded(2, new Stage.SwissLives(3)))));
        Tournament fourth = Rounds.advance(Fields.win(Rounds.advance(second), 2, 1));
        assertThat(Results.record(fourth, 1, Outcome.win(1)).ready()).hasSize(1);
        Pairing unpaired = Results.record(fourth, 3, Outcome.win(1)).pairing(4);
        assertThat(unpaired.entries()).containsExactly(1);
    }
}
