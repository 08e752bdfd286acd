package org.videau.rules.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standings;

class EntriesTest {
    private static final Stage KNOCKOUT = new Stage.Knockout(false);
    private final Tournament entered =
            Fields.entered(4, Settings.of(5, KNOCKOUT).with(new DrawRules(DrawRules.Seeding.BY_HAND, false)), 1);

    @Test
    void enteringTwiceEntersOnce() {
        assertThat(Fields.late(entered, 2).entries()).isEqualTo(entered.entries());
        assertThat(Fields.late(Fields.seeded(3, KNOCKOUT), 2).entries()).hasSize(3);
    }

    @Test
    void theFieldHasALimit() {
        Tournament full = Fields.entered(Tournament.MAX_ENTRIES, entered.settings(), 1);
        assertRefused(() -> Fields.late(full, 2000), "entry.tooMany", Tournament.MAX_ENTRIES);
    }

    @Test
    void leavingBeforeTheDrawLeavesNoTrace() {
        Tournament without = Entries.withdraw(entered, 2);
        assertThat(without.entries()).extracting(Entry::id).containsExactly(1, 3, 4);
        assertThat(without.entry(3).name()).isEqualTo("P3");
        assertRefused(() -> without.entry(2), "entry.unknown", 2);
        assertRefused(() -> Entries.remove(Rounds.draw(entered), 2), "draw.alreadyMade");
    }

    @Test
    void seedsGivenByHandLeadTheirHalvesEvenWithClubsApart() {
        for (int seed = 0; seed < 10; seed++) {
            Tournament field =
                    Fields.entered(8, entered.settings().with(new DrawRules(DrawRules.Seeding.BY_HAND, true)), seed);
            Tournament drawn =
                    Rounds.draw(Entries.seed(Entries.seed(Entries.seed(field, 7, 1), 3, 2), 4, Tournament.MAX_ENTRIES));
            assertThat(drawn.pairing(1).a().occupant()).hasValue(7);
            assertThat(drawn.pairing(3).a().occupant()).hasValue(3);
            assertThat(drawn.pairing(4).a().occupant()).hasValue(4);
        }
    }

    @Test
    void aSeedIsInRangeAndComesBeforeTheDraw() {
        assertThat(Entries.seed(Entries.seed(entered, 1, 3), 1, 0).entries()).isEqualTo(entered.entries());
        assertRefused(() -> Entries.seed(entered, 1, -1), "entry.seedRange");
        assertRefused(() -> Entries.seed(entered, 1, Tournament.MAX_ENTRIES + 1), "entry.seedRange");
        assertRefused(() -> Entries.seed(Rounds.draw(entered), 1, 1), "draw.alreadyMade");
    }

    @Test
    void aLatecomerTakesAByeThatDisturbsNobody() {
        for (int seed = 0; seed < 8; seed++) {
            Tournament drawn = Rounds.draw(
                    Fields.entered(5, entered.settings().with(new DrawRules(DrawRules.Seeding.RATING, false)), seed));
            assertThat(Fields.ready(Fields.late(drawn, 6)))
                    .containsExactly(List.of(1, 6), List.of(4, 5), List.of(2, 3));
        }
    }

    @Test
    void aLatecomerNeverCostsAResult() {
        assertRefused(() -> Fields.late(Fields.seeded(4, KNOCKOUT), 5), "late.noFreeBye", "P5");
        assertRefused(() -> Fields.late(Fields.favouritesWin(Fields.seeded(3, KNOCKOUT)), 4), "late.noFreeBye");
    }

    @Test
    void aLatecomerJoinsOneOddGroupAndMeetsAllOfIt() {
        Tournament joined = Fields.late(Fields.seeded(6, new Stage.RoundRobin(2, false)), 7);
        assertThat(joined.pairings())
                .filteredOn(pairing -> pairing.involves(7))
                .flatExtracting(Pairing::entries)
                .containsOnly(1, 4, 5, 7);
    }

    @Test
    void latecomersToASwissMeetTheByeThenEachOther() {
        Tournament one = Fields.late(Fields.seeded(3, new Stage.Swiss(2)), 4);
        assertThat(Fields.ready(one)).containsExactly(List.of(1, 2), List.of(3, 4));
        Tournament two = Fields.late(one, 5);
        assertThat(two.ready()).isEqualTo(one.ready());
        assertThat(Fields.ready(Fields.late(two, 6))).endsWith(List.of(5, 6));
    }

    @Test
    void aLatecomerNeedsARoundToCome() {
        assertRefused(() -> Fields.late(Fields.seeded(4, new Stage.Swiss(1)), 5), "late.noFreeBye");
        Tournament cut = Rounds.advance(Fields.favouritesWin(Fields.seeded(4, new Stage.Swiss(1), KNOCKOUT)));
        assertRefused(() -> Fields.late(cut, 5), "late.afterQualifying", "P5");
        Tournament lives = Rounds.advance(Fields.favouritesWin(Fields.seeded(2, new Stage.SwissLives(2))));
        assertThat(Fields.late(lives, 3).entries()).hasSize(3);
        assertRefused(() -> Fields.late(Fields.favouritesWin(lives), 3), "late.noFreeBye");
    }

    @Test
    void onlySomeoneWhoIsOutBuysBackInAndOnlyOnce() {
        Tournament played = Fields.win(Fields.seeded(6, KNOCKOUT), 4, 5);
        assertRefused(() -> Entries.rebuy(played, 4), "entry.stillIn", "P4");
        assertRefused(() -> Entries.rebuy(played, 3), "entry.stillIn", "P3");
        Tournament again = Entries.rebuy(played, 5);
        assertThat(again.activeEntries())
                .filteredOn(entry -> entry.person() == 5)
                .extracting(Entry::id)
                .containsExactly(7);
        assertRefused(() -> Entries.rebuy(again, 5), "entry.stillIn");
        assertRefused(() -> Entries.reinstate(again, 5), "entry.stillIn");
    }

    @Test
    void aReBuyInASwissWithLivesNeedsTheLastLifeGone() {
        Tournament once = Fields.favouritesWin(Fields.seeded(4, new Stage.SwissLives(2)));
        assertRefused(() -> Entries.rebuy(once, 4), "entry.stillIn");
        assertThat(Entries.rebuy(Fields.favouritesWin(Rounds.advance(once)), 4)
                        .entry(5)
                        .person())
                .isEqualTo(4);
    }

    @Test
    void aWalkoverStandsAfterAReturnUntilItIsCleared() {
        Tournament back = Entries.reinstate(Entries.withdraw(Fields.seeded(4, KNOCKOUT), 1), 1);
        assertThat(back.pairing(1).winner().occupant()).hasValue(4);
        assertThat(Fields.ready(Results.clear(back, 1))).contains(List.of(1, 4));
    }

    @Test
    void anAnnulledPlayerComesLastAndCountsForNobody() {
        Tournament annulled = Entries.annul(Fields.favouritesWin(Fields.seeded(4, new Stage.RoundRobin(1, false))), 1);
        assertThat(Standings.of(annulled))
                .extracting(
                        standing -> List.of(standing.entry().id(), standing.rank(), standing.wins(), standing.losses()))
                .containsExactly(List.of(2, 1, 2, 0), List.of(3, 2, 1, 1), List.of(4, 3, 0, 2), List.of(1, 4, 0, 0));
    }

    @Test
    void annullingIsOnlyForGroupsBeforeTheCut() {
        assertRefused(() -> Entries.annul(Fields.seeded(4, new Stage.Swiss(2)), 1), "entry.annulOnlyInGroups");
        Tournament cut =
                Rounds.advance(Fields.favouritesWin(Fields.seeded(4, new Stage.RoundRobin(1, false), KNOCKOUT)));
        assertRefused(() -> Entries.annul(cut, 1), "entry.annulOnlyInGroups");
    }

    @Test
    void anExcusedPlayerSitsOutARoundNotYetPaired() {
        Tournament first = Fields.favouritesWin(Fields.seeded(6, new Stage.Swiss(2)));
        Tournament excused = Entries.excuse(first, 1, 2, true);
        assertThat(Rounds.advance(excused).pairings(new Round(Flight.SWISS, 2)))
                .flatExtracting(Pairing::entries)
                .containsExactlyInAnyOrder(2, 3, 4, 5, 6);
        assertThat(Entries.excuse(excused, 1, 2, false).entries()).isEqualTo(first.entries());
        assertRefused(() -> Entries.excuse(first, 1, 1, true), "entry.cannotSitOut");
        assertRefused(() -> Entries.excuse(Rounds.advance(first), 1, 3, true), "entry.cannotSitOut");
    }
}
