package org.videau.app.event.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.StoredTournament;
import org.videau.app.journey.Crowd;
import org.videau.app.platform.security.Actor;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.director.Outcome;

@ViewTest
class StandingsTabTest {
    private static final Stage KNOCKOUT = new Stage.Knockout(false);

    @Autowired
    private Club club;

    @Test
    void aCorrectionAfterTheCutInventsNoLot(Visit visitor) {
        StoredTournament event = club.tournaments().advance(ORGANISER, group(false));
        Pairing upset = between(event, 1, 3);

        club.results().record(ORGANISER, event.ref(upset.id()), Outcome.win(3));

        assertThat(standings(visitor, event).all(".tag").eachText()).containsExactly("Through", "Through");
    }

    @Test
    void aLotStaysOnRecordWhenItsLoserLeaves(Visit visitor) {
        StoredTournament event = club.tournaments().advance(ORGANISER, group(true));
        int unlucky = 6
                - event.tournament().ready().get(0).entries().stream()
                        .mapToInt(Integer::intValue)
                        .sum();

        club.entries().withdraw(ORGANISER, event.id(), unlucky);

        assertThat(standings(visitor, event).all(".tag:contains(by lot)")).hasSize(2);
    }

    @Test
    void aPlayOffReadsAsMatchesWonAndLost(Visit visitor) {
        StoredTournament tied = group(true);
        Settings settings = tied.tournament().settings().with(Cut.byPlace(2, true, false));
        club.tournaments().update(ORGANISER, tied, tied.details(), settings);
        StoredTournament event = club.playOut(
                club.tournaments().advance(ORGANISER, club.tournaments().get(tied.id())));

        standings(visitor, event).sees("1 won, 0 lost", "0 won, 1 lost").doesNotSee("-1");
    }

    @Test
    void aSwissInMidRoundSaysSo(Visit visitor) {
        standings(visitor, club.drawnTonight(Format.SWISS, Crowd.names(5))).sees(tr("standings.midRound", 1));
    }

    @Test
    void theCrosstableMarksAnnulledMatches(Visit visitor) {
        StoredTournament event = club.entries().annul(ORGANISER, group(false).id(), 1);

        visitor.as(Actor.VISITOR).open("tournaments/" + event.id()).sees(tr("standings.annulledHelp"));

        assertThat(visitor.all(".crosstable s")).hasSize(4);
        assertThat(visitor.all(".crosstable .won")).hasSize(1);
    }

    @Test
    void aReBuyIsNotOneMorePlayer(Visit visitor) {
        StoredTournament event = club.win(club.knockout(3), 2);
        club.entries()
                .rebuy(
                        ORGANISER,
                        event.id(),
                        event.tournament().pairing(2).entries().get(1));

        visitor.as(Actor.VISITOR)
                .sees("3 players")
                .open("tournaments/" + event.id())
                .sees("3 players");
    }

    @Test
    void nobodyWinsAConsolationInWhichNoMatchWasPlayed(Visit visitor) {
        StoredTournament event = club.playOut(club.drawnTonight(Format.CONSOLATION, Crowd.names(3)));

        assertThat(visitor.as(Actor.VISITOR)
                        .open("tournaments/" + event.id())
                        .all(".champion")
                        .text())
                .contains("Champion")
                .doesNotContain("Consolation");
    }

    @Test
    void theFileHasTheColumnsOfTheScreen(Visit visitor) throws IOException {
        StoredTournament event = club.playOut(club.drawnTonight(Format.SWISS, Crowd.names(5)));
        List<String> onScreen = standings(visitor, event).all("th").eachText();

        assertThat(onScreen).contains("Points", "Byes", "Buchholz");
        assertThat(visitor.press("Print or export").download("Standings (CSV)").text())
                .startsWith("\uFEFF" + String.join(",", onScreen));
    }

    @Test
    void aFileOfGroupsSaysWhichGroupEachLineIsOf(Visit visitor) throws IOException {
        StoredTournament event = club.playOut(club.drawnTonight(Format.GROUPS_KNOCKOUT, Crowd.names(8)));

        assertThat(standings(visitor, event)
                        .press("Print or export")
                        .download("Groups (CSV)")
                        .text()
                        .lines())
                .hasSize(9)
                .first()
                .asString()
                .contains(",Group,Points");
    }

    /** Three players, of whom two go through. In a circle, each wins once. */
    private StoredTournament group(boolean circle) {
        StoredTournament event = club.drawn(3, new Stage.RoundRobin(1, false), KNOCKOUT);
        for (List<Integer> winnerFirst :
                List.of(List.of(1, 2), List.of(2, 3), circle ? List.of(3, 1) : List.of(1, 3))) {
            event = club.results()
                    .record(
                            ORGANISER,
                            event.ref(between(event, winnerFirst.get(0), winnerFirst.get(1))
                                    .id()),
                            Outcome.win(winnerFirst.get(0)));
        }
        return event;
    }

    private static Pairing between(StoredTournament event, int one, int other) {
        return event.tournament().pairings().stream()
                .filter(pairing -> pairing.involves(one) && pairing.involves(other))
                .findFirst()
                .orElseThrow();
    }

    private static Visit standings(Visit visitor, StoredTournament event) {
        return visitor.as(Actor.VISITOR).open("tournaments/" + event.id()).tab("Standings");
    }
}
