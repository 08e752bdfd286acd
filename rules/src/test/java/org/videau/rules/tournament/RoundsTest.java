package org.videau.rules.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.Refusals.assertRefused;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

class RoundsTest {
    private static final Stage KNOCKOUT = new Stage.Knockout(false);
    private static final DrawRules BY_RATING = new DrawRules(DrawRules.Seeding.RATING, false);

    @Test
    void aStepAskedForTwiceIsTakenOnce() {
        Tournament due = Fields.favouritesWin(Fields.seeded(4, new Stage.Swiss(2)));
        Tournament paired = Rounds.advanceFrom(due, due);
        assertThat(paired.ready()).hasSize(2);
        assertThat(Rounds.advanceFrom(paired, due)).isSameAs(paired);
        assertRefused(() -> Rounds.advance(paired), "round.unfinished");
        assertRefused(() -> Rounds.advance(Fields.favouritesWin(paired)), "round.noMore");
        assertRefused(() -> Rounds.draw(paired), "draw.alreadyMade");
    }

    @Test
    void automaticRoundsLeaveTheDrawAndAnImpossibleRoundToTheDirector() {
        Tournament entered =
                Fields.entered(2, Settings.of(5, new Stage.SwissLives(2)).withAutomaticRounds(true), 1);
        assertThat(Rounds.advanceAutomatically(entered)).isSameAs(entered);
        Tournament due = Fields.favouritesWin(Rounds.draw(entered));
        assertThat(Rounds.advanceAutomatically(due).ready()).hasSize(1);
        assertThat(Rounds.advanceAutomatically(due.with(due.settings().withAutomaticRounds(false)))
                        .ready())
                .isEmpty();
        assertThat(Rounds.advanceAutomatically(Entries.excuse(due, 1, 2, true)).ready())
                .isEmpty();
    }

    @Test
    void aDrawIsTakenBackUntilAMatchIsPlayed() {
        Tournament left = Entries.withdraw(Fields.seeded(4, KNOCKOUT), 4);
        Tournament back = Rounds.cancelDraw(left, 9);
        assertThat(Rounds.next(back)).isEqualTo(Rounds.Step.DRAW);
        assertThat(back.seed()).isEqualTo(9);
        assertThat(back.entries()).extracting(Entry::id).containsExactly(1, 2, 3);
        assertRefused(() -> Rounds.cancelDraw(Fields.win(left, 2, 3), 9), "draw.hasResults");
    }

    @Test
    void groupsAreDealtInASnakeAndEveryoneMeetsEveryoneAsOftenAsAsked() {
        Tournament drawn = Fields.seeded(14, new Stage.RoundRobin(3, true));
        assertThat(Standings.qualifying(drawn))
                .extracting(table ->
                        table.stream().map(standing -> standing.entry().id()).toList())
                .containsExactly(List.of(1, 6, 7, 12, 13), List.of(2, 5, 8, 11, 14), List.of(3, 4, 9, 10));
        assertThat(drawn.rounds(Flight.GROUP)).isEqualTo(10);
        assertThat(drawn.pairings()).filteredOn(drawn::isRematch).hasSize(26);
        assertThat(drawn.pairings()).filteredOn(Pairing::isPlayable).hasSize(52);
        assertThat(drawn.pairings()).noneMatch(pairing -> pairing.a().occupant().isEmpty());
    }

    @Test
    void groupWinnersWithFewestLossesGetTheByes() {
        Tournament groups = Rounds.draw(Fields.entered(
                12, Settings.of(5, new Stage.RoundRobin(3, false), KNOCKOUT).with(BY_RATING), 1));
        Tournament cut = Rounds.advance(Fields.favouritesWin(Fields.win(groups, 12, 1)));
        assertThat(cut.pairings(Flight.MAIN))
                .filteredOn(pairing -> pairing.state() == Pairing.State.BYE)
                .flatExtracting(Pairing::entries)
                .containsExactlyInAnyOrder(2, 3);
        assertThat(cut.rounds(Flight.CONSOLATION)).isZero();
        assertThat(Standings.of(Fields.favouritesWin(cut)).get(0))
                .extracting(Standing::wins, Standing::losses, Standing::points)
                .containsExactly(5, 1, 2);
    }

    @Test
    void aTieAcrossTheLineIsPlayedOffWithNoMatchTooMany() {
        Tournament groups = Rounds.draw(Fields.entered(
                4, Settings.of(5, new Stage.RoundRobin(1, false), KNOCKOUT).with(Cut.byPlace(3, true, false)), 1));
        Tournament tied = Fields.favouritesWin(Fields.win(groups, 4, 2));
        assertThat(Rounds.next(tied)).isEqualTo(Rounds.Step.PLAY_OFF);
        Tournament playOff = Rounds.advance(tied);
        assertThat(playOff.pairings(new Round(Flight.PLAY_OFF, 1))).hasSize(1);
        int loser = Collections.max(playOff.ready().get(0).entries());
        assertThat(Rounds.advance(Fields.favouritesWin(playOff)).pairings(Flight.MAIN))
                .hasSize(3)
                .noneMatch(pairing -> pairing.involves(loser));
    }

    @Test
    void aPlayOffForFirstPlaceGoesOnUntilOneIsLeft() {
        Tournament group = Rounds.draw(Fields.entered(
                3, Format.ROUND_ROBIN.settings(5).withTieBreaks(List.of(TieBreak.PLAY_OFF, TieBreak.BUCHHOLZ)), 1));
        assertThat(group.settings().tieBreaks()).endsWith(TieBreak.PLAY_OFF);
        Tournament tied = Fields.favouritesWin(Fields.win(group, 3, 1));
        Tournament decided = Fields.favouritesWin(Rounds.advance(Fields.favouritesWin(Rounds.advance(tied))));
        assertThat(Rounds.isFinished(decided)).isTrue();
        assertThat(Standings.of(decided))
                .filteredOn(standing -> standing.rank() == 1)
                .extracting(standing -> standing.entry().id())
                .containsExactly(1);
    }

    @Test
    void eachTieBreakShowsItsTerms() {
        Tournament group = Rounds.draw(Fields.entered(
                4,
                Format.ROUND_ROBIN
                        .settings(5)
                        .withTieBreaks(List.of(
                                TieBreak.HEAD_TO_HEAD,
                                TieBreak.BUCHHOLZ,
                                TieBreak.BUCHHOLZ_CUT,
                                TieBreak.SONNEBORN_BERGER)),
                1));
        List<Standing> table = Standings.of(Fields.favouritesWin(Fields.win(group, 4, 1)));
        assertThat(table).extracting(Standing::rank).containsExactly(1, 2, 3, 4);
        assertThat(table.get(0).entry().id()).isOne();
        assertThat(group.settings().tieBreaks())
                .extracting(tieBreak -> figure(table.get(0), tieBreak))
                .containsExactly(1, 4, 3, 3);
    }

    @Test
    void aByeCountsInBuchholzAsAnOpponentWithOnesOwnPoints() {
        List<Standing> table = Standings.of(Fields.favouritesWin(Fields.seeded(3, new Stage.Swiss(1))));
        assertThat(table)
                .extracting(standing ->
                        List.of(standing.entry().id(), standing.points(), figure(standing, TieBreak.BUCHHOLZ)))
                .containsExactly(List.of(3, 1, 1), List.of(1, 1, 0), List.of(2, 0, 1));
    }

    @Test
    void withLivesThoseWhoLastedLongerRankHigher() {
        Tournament tournament = Fields.seeded(4, new Stage.SwissLives(2));
        while (!Rounds.isFinished(tournament)) {
            tournament = Fields.favouritesWin(tournament.ready().isEmpty() ? Rounds.advance(tournament) : tournament);
        }
        assertThat(Standings.of(tournament))
                .extracting(standing -> standing.entry().id())
                .startsWith(1)
                .endsWith(4);
    }

    @Test
    void aSecondFinalIsPlayedOnlyIfTheUnbeatenPlayerLosesTheFirst() {
        Tournament finalists = Fields.win(Fields.seeded(2, new Stage.DoubleElimination(true)), 1, 2);
        assertThat(Fields.win(finalists, 1, 2).ready()).isEmpty();
        assertThat(Fields.ready(Fields.win(finalists, 2, 1))).containsExactly(List.of(2, 1));
    }

    @Test
    void eachWaveOfLosersComesInAnotherOrder() {
        Tournament drawn = Fields.seeded(64, new Stage.DoubleElimination(false));
        assertThat(drawn.pairings(new Round(Flight.SECOND_CHANCE, 4)))
                .extracting(pairing -> pairing.fixture().b().source())
                .containsExactly(53, 54, 55, 56, 49, 50, 51, 52);
        assertThat(drawn.pairings(new Round(Flight.SECOND_CHANCE, 6)))
                .extracting(pairing -> pairing.fixture().b().source())
                .containsExactly(58, 57, 60, 59);
    }

    @Test
    void aConsolationGivesEveryoneTwoMatchesFromFourPlayersUp() {
        for (int players = 4; players <= 20; players++) {
            Tournament end = Fields.favouritesWin(Fields.seeded(players, Stage.Consolation.of(Intake.USUAL, false)));

            assertThat(Standings.of(end)).allMatch(line -> line.wins() + line.losses() >= 2);
        }
    }

    @Test
    void aConsolationForTheFirstRoundOnlyStillGivesEveryoneTwoMatches() {
        SeededRandom random = new SeededRandom(1);
        for (int players = 4; players <= 20; players++) {
            for (int kept = 0; kept <= 6; kept++) {
                Tournament event = Rounds.closeReEntry(Rounds.draw(
                        Fields.entered(players, Settings.of(5, Stage.Consolation.of(Intake.FIRST_MATCH, false)), 1),
                        kept));
                while (!event.ready().isEmpty()) {
                    Pairing match = event.ready().get(0);
                    event = Results.record(event, match.id(), Outcome.win(random.pick(match.entries())));
                }

                assertThat(Standings.of(event))
                        .as("%d and %d", players, kept)
                        .allMatch(line -> line.wins() + line.losses() >= 2);
            }
        }
    }

    @Test
    void aMatchCanStartHoweverManyPlacesAreKept() {
        for (int players = 2; players <= 20; players++) {
            for (int kept = 1; kept <= 20; kept++) {
                Tournament drawn =
                        Rounds.draw(Fields.entered(players, Settings.of(5, new Stage.Knockout(false)), 1), kept);

                assertThat(drawn.ready()).as("%d and %d", players, kept).isNotEmpty();
                assertThat(drawn.keptPlaces()).isEqualTo(kept);
            }
        }
    }

    private static int figure(Standing standing, TieBreak tieBreak) {
        return standing.figures().get(tieBreak).stream()
                .mapToInt(Integer::intValue)
                .sum();
    }
}
