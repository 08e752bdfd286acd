package org.videau.app.event.ui;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.journey.Crowd;
import org.videau.app.people.PlayerDraft;
import org.videau.app.people.PlayerService;
import org.videau.app.phone.SelfService;
import org.videau.app.platform.security.Actor;
import org.videau.app.room.AttendanceService;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.director.Outcome;

@ViewTest
class TournamentViewTest {
    @Autowired
    private Club club;

    @Test
    void aMainWithConsolationForThirteen(Visit desk) {
        create(desk, "Main and consolation", 12);
        enterLatecomerAndWithdraw(desk, "Bracket");
        IntStream.range(0, 9).forEach(match -> desk.recordNextResult());
        correctFirstResult(desk).sees("loses its result").press("Go ahead");
        playEverything(desk).sees("Champion");

        assertThat(desk.tab("Standings").all("tbody tr")).hasSize(13);
        String wonConsolation = desk.tab("Bracket")
                .all(".flight:has(h2:matches(^Consolation$)) .won .name")
                .last()
                .text();
        assertThat(desk.tab("Podium").all(".card:contains(Consolation) strong").text())
                .isEqualTo(wonConsolation);
        desk.tab("Standings")
                .tap("tbody a")
                .sees("Head to head")
                .follow("Ranking")
                .sees("Experience");
    }

    @Test
    void aSwissForNine(Visit desk) {
        create(desk, "Swiss", 8);
        enterLatecomerAndWithdraw(desk, "Rounds");
        playEverything(desk).press("Pair round 2");
        correctFirstResult(desk);
        playEverything(desk).press("Pair round 3");
        playEverything(desk).sees("Finished").tab("Standings").sees("The sum of the opponents");

        assertThat(desk.all("tbody tr")).hasSize(9);
        desk.tab("History").sees("Correction:");
    }

    @Test
    void aTranscriptFillsInAGroupMatch(Visit desk) {
        create(desk, "Round robin", 5);
        String mat = "5 point match\nGame 1\nleft : 4   right : 2\n1) 31: 8/5 6/4\n    Wins 1 point and the match\n";

        desk.tap(".crosstable button").sees("Who won?").upload(mat.getBytes(UTF_8));
        desk.sees("Who is who?", "Line 4").press("Save this result").sees("W 5–2");

        assertThat(desk.all(".crosstable .won")).hasSize(1);
    }

    @Test
    void aTranscriptWithGarbledNamesStillFillsInTheResult(Visit desk) {
        create(desk, "Round robin", 5);
        String mat = "5 point match\nGame 1\nHélène : 4   Zoé : 2\n1) 31: 8/5 6/5\n    Wins 1 point\n";

        desk.tap(".crosstable button").upload(mat.getBytes(UTF_16LE)).sees("Save it as text in UTF-8");
        desk.upload(mat.getBytes(Charset.forName("x-MacRoman")));

        desk.sees("Who is who?").press("Save this result").sees("W 5–2");
    }

    @Test
    void aSearchLightsUpOnePlayerInABracketOf128(Visit visitor) {
        EventId id = club.drawnTonight(Format.KNOCKOUT, Crowd.names(128)).id();

        visitor.as(Actor.VISITOR).open("tournaments/" + id).type("Find a player", "zoe roux");

        assertThat(visitor.all(".side.found").eachText()).containsExactly("Zoé Roux");
    }

    @Test
    void eachRoleHasItsOwnTabsInOrder(Visit visit) {
        String route = "tournaments/"
                + club.drawnTonight(Format.GROUPS_KNOCKOUT, Crowd.names(8)).id();

        assertThat(visit.as(Actor.VISITOR)
                        .open(route)
                        .all("vaadin-tab, .tabs a")
                        .eachText())
                .containsExactly("Groups", "Rounds", "Who plays where", "Standings", "Entries", "Chances");
        assertThat(visit.all("button.match, .crosstable button")).isEmpty();
        assertThat(visit.as(ORGANISER).open(route).all("vaadin-tab, .tabs a").eachText())
                .endsWith("Chances", "Prizes", "History");
    }

    @Test
    void aSpectatorSeesAResultAndANewNameWithoutReloading(Visit visitor, @Autowired PlayerService players) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, Crowd.names(4));
        visitor.as(Actor.VISITOR).open("tournaments/" + event.id());

        club.win(event, 1);
        assertThat(visitor.all(".match.done")).hasSize(1);

        visitor.tab("Who plays where");
        players.update(
                ORGANISER,
                event.tournament()
                        .entry(event.tournament().pairing(2).entries().get(0))
                        .person(),
                new PlayerDraft("Ann Renamed", "", null));
        visitor.sees("Ann Renamed");
    }

    @Test
    void aResultIsTakenBackFromItsNotice(Visit desk) {
        create(desk, "Knockout", 4);

        desk.recordNextResult().press("Undo");

        assertThat(desk.all(".match.done")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void settingsSavedUnchangedStayAsTheyWere(Format format, Visit desk) {
        StoredTournament event = club.tonight(format, Crowd.names(8));

        desk.as(ORGANISER).open("tournaments/" + event.id()).press("Settings").press("Save");

        assertThat(desk.all("vaadin-dialog")).isEmpty();
        assertThat(club.tournaments().get(event.id()).version()).isEqualTo(event.version());
    }

    @Test
    void aDeletedTournamentLeadsToTheListAndItsAddressToNothing(Visit desk) {
        String route = "tournaments/" + club.tonight(Format.KNOCKOUT, "").id();

        desk.as(ORGANISER).open(route).press("Settings").press("Delete").press("Delete");

        assertThat(desk.route()).isEqualTo("tournaments");
        desk.open(route).sees("Nothing here");
    }

    private static void create(Visit desk, String format, int players) {
        desk.as(ORGANISER).press("New tournament").choose("Format", format).press("Create");
        desk.sees("Nobody is entered")
                .press("Paste or upload a list")
                .type("Paste names, one a line", Crowd.names(players));
        desk.press("Add " + players + " players").press("Make the draw");
    }

    private static void enterLatecomerAndWithdraw(Visit desk, String tab) {
        desk.tab("Entries").enter("Type a name to enter a player", "Latecomer " + tab);
        desk.sees("Latecomer " + tab + " entered")
                .press("Manage")
                .press("Withdraw")
                .agreeIfAsked()
                .sees("withdrawn")
                .tab(tab);
    }

    private static Visit correctFirstResult(Visit desk) {
        return desk.tap("button.match.done:not(:contains(withdrawal))").tap(".score-entry vaadin-button:last-of-type");
    }

    private static Visit playEverything(Visit desk) {
        assertThat(desk.all("vaadin-dialog")).isEmpty();
        while (!desk.all("button.match.ready").isEmpty()) {
            desk.recordNextResult();
        }
        return desk;
    }

    @Test
    void lengthsLeftOpenDoNotOverwriteNewerOnes(Visit desk) {
        StoredTournament event = club.knockout(2);
        desk.as(ORGANISER).open("tournaments/" + event.id()).press("Settings").press("Length of each round");
        club.tournaments().setLengths(ORGANISER, event.id(), Map.of(new Round(Flight.MAIN, 1), 9));

        desk.type(tr(Flight.MAIN.label()) + " · Final", 3)
                .press("Save")
                .sees(tr("problem.changedMeanwhile"), "to 9 points");
    }

    @Test
    void aDeadlineLeftOpenDoesNotOverwriteANewerOne(Visit desk, @Autowired AttendanceService attendance) {
        EventId id = club.knockout(2).id();
        desk.as(ORGANISER).open("tournaments/" + id).tap("button.match").press("Deadline");
        attendance.setDeadline(ORGANISER, id, List.of(1), LocalDate.of(2030, 1, 1));

        desk.press("Save").sees(tr("problem.changedMeanwhile"));
    }

    @Test
    void aScorekeeperIsOnlyOfferedTheUndoOfAResult(Visit desk) {
        StoredTournament event = club.knockout(4);

        assertThat(desk.as(Club.SCOREKEEPER)
                        .open("tournaments/" + event.id())
                        .tab("History")
                        .all("tbody button"))
                .isEmpty();
        club.win(event, 1);
        assertThat(desk.all("tbody button")).hasSize(1);
    }

    @Test
    void aLeaguesOwnPageShowsItsReports(Visit visit, @Autowired SelfService self) {
        StoredTournament league = club.drawn(2, new Stage.RoundRobin(1, false));
        StoredTournament other = club.knockout(2);
        visit.as(Club.SCOREKEEPER).open("tournaments/" + league.id());

        Stream.of(league, other)
                .forEach(event ->
                        self.report(club.linksOf(event.id(), List.of(1)).get(1), event.ref(1), 1, null));

        assertThat(visit.all(".report")).hasSize(1);
        visit.press("Confirm").sees("Finished");
    }

    @Test
    void aTranscriptNeverReversesAResultUnasked(Visit desk) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");
        int second = event.tournament().pairing(1).entries().get(1);
        String loser = event.nameOf(event.tournament().pairing(1).entries().get(0));
        club.results().record(ORGANISER, event.ref(1), Outcome.win(second));
        String mat = "5 point match\nGame 1\n%s : 4   xx : 2\n1) 31: 8/5 6/5\n    Wins 1 point and the match\n";

        desk.as(ORGANISER)
                .open("tournaments/" + event.id())
                .tab("Bracket")
                .tap("button.match")
                .upload(mat.formatted("yy").getBytes(UTF_8));
        desk.sees("So " + event.nameOf(second) + " wins").press("Close");

        desk.tap("button.match")
                .upload(mat.formatted(loser).getBytes(UTF_8))
                .sees("the other way round")
                .press("Save this result");
        assertThat(club.tournaments()
                        .get(event.id())
                        .tournament()
                        .pairing(1)
                        .winner()
                        .holds(second))
                .isTrue();
    }
}
