package org.videau.app.league.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Refusals.assertRefused;

import biweekly.Biweekly;
import biweekly.component.VEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.Leagues;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.event.MatchRef;
import org.videau.app.event.ReportService;
import org.videau.app.event.ResultReport;
import org.videau.app.event.StoredTournament;
import org.videau.app.league.LeagueSeason;
import org.videau.app.people.Contact;
import org.videau.app.people.Player;
import org.videau.app.people.PrivacyService;
import org.videau.app.phone.AppointmentService;
import org.videau.app.phone.SelfService;
import org.videau.app.platform.security.Actor;
import org.videau.app.site.Sites;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;
import org.videau.rules.tournament.director.Outcome;

@ViewTest
class LeagueViewTest {

    @Autowired
    private Leagues setUp;

    @Autowired
    private Club club;

    @Autowired
    private TestClock clock;

    @Test
    void aSeasonIsClosedAndTheNextProposedFromItsLines(Visit desk) {
        LeagueSeason season = setUp.started(0);
        EventId first = season.divisions().get(0).tournament();
        setUp.beat(first, "Ann", "Bob");
        setUp.beat(first, "Ann", "Cleo");
        setUp.beat(first, "Bob", "Cleo");
        setUp.beat(season.divisions().get(1).tournament(), "Fay", "Dan");
        desk.as(ORGANISER).open("leagues/" + season.league());
        assertThat(desk.all("tbody tr").eachText().subList(0, 4))
                .containsExactly(
                        "1 Ann 2 2 0 10 4 6 –",
                        "2 Bob 2 1 1 7 7 4 –",
                        "3 ▼ Cleo 2 0 2 4 10 2 –",
                        "1 ▲ Fay 1 1 0 5 2 3 –");

        desk.press("Close the edition")
                .choose("The 2 matches left to play", "Count for nobody")
                .press("Close the edition")
                .sees("Over")
                .press("Next edition")
                .press("Propose the divisions");

        assertThat(desk.all(".divisions .card").eachText())
                .satisfiesExactly(
                        top -> assertThat(top).contains("Ann", "Bob", "Fay ▲ Up"),
                        bottom -> assertThat(bottom).contains("Cleo ▼ Down", "Dan", "Eve"));
        setUp.beat(first, "Cleo", "Bob");
        assertThat(desk.all(".list-row:contains(Bob)").text()).contains("The table says down");
        desk.tap(".divisions .card:contains(Second) button", "Move")
                .press("Move to First")
                .follow("Edition 1")
                .sees("Over")
                .doesNotSee("Next edition");
        assertThat(setUp.leagues().eventsOf(setUp.leagues().get(season.league()).latest()))
                .extracting(StoredTournament::players)
                .containsExactly(4L, 2L);
    }

    @Test
    void onlyTheOrganiserSeesWhoIsBehind(Visit visit) {
        LeagueSeason season = setUp.started(0);
        visit.as(ORGANISER).open("leagues/" + season.league()).doesNotSee("Behind");
        clock.set(TestClock.NOW.plusDays(60));
        setUp.beat(season.divisions().get(0).tournament(), "Ann", "Bob");

        assertThat(visit.open("leagues/" + season.league())
                        .all(".card:contains(Behind)")
                        .text())
                .contains("Cleo", "1 behind")
                .doesNotContain("Ann");
        visit.press("Does the best go up?").sees("Second: ", "simulated editions");
        visit.as(Actor.VISITOR).open("leagues/" + season.league()).doesNotSee("Behind", "Close the edition");
    }

    @Test
    void opponentsAgreeADateAndSeeOnlyTheContactsThatAreShared(Visit phone, @Autowired PrivacyService privacy)
            throws IOException {
        setUp.started(0);
        Player bob = club.named("Bob");
        privacy.save(ORGANISER, bob.id(), bob.draft(), new Contact("", "bob@example.org", ""));
        phone.as(Actor.VISITOR)
                .open("me/" + setUp.linkOf("Ann"))
                .sees("2 matches to play")
                .press("Share my contact")
                .type("Phone or email", "ann@example.org")
                .press("Save");
        phone.press("Bob")
                .sees("shares no contact")
                .press("Propose a date")
                .type("Date", TestClock.TODAY.plusDays(3))
                .type("Time", "19:30")
                .type("Place (optional)", "Café; upstairs")
                .press("Propose")
                .sees("Date proposed");

        phone.open("me/" + setUp.linkOf("Bob"))
                .sees("To answer")
                .press("Ann")
                .sees("ann@example.org")
                .press("Agree")
                .press("Ann");

        VEvent agreed = Biweekly.parse(phone.download("Add to my calendar").text())
                .first()
                .getEvents()
                .get(0);
        assertThat(agreed.getLocation().getValue()).isEqualTo("Café; upstairs");
        assertThat(agreed.getDateStart().getValue().toInstant())
                .isEqualTo(TestClock.TODAY
                        .plusDays(3)
                        .atTime(19, 30)
                        .atZone(clock.getZone())
                        .toInstant());

        privacy.anonymise(ORGANISER, club.named("Ann").id());
        phone.as(Actor.VISITOR)
                .open("me/" + setUp.linkOf("Bob"))
                .doesNotSee("Café")
                .tap(".fixtures button:not(:contains(Cleo))")
                .sees("shares no contact");
    }

    @Test
    void aReportCountsAfterItsDaysUnlessItIsDisputed(
            Visit phone, @Autowired SelfService self, @Autowired ReportService reports) {
        LeagueSeason season = setUp.started(3);
        EventId first = season.divisions().get(0).tournament();
        int ann = setUp.entryOf(first, "Ann");
        for (String opponent : List.of("Bob", "Cleo")) {
            MatchRef match = setUp.between(first, "Ann", opponent);
            self.report(
                    setUp.linkOf("Ann"),
                    match,
                    ann,
                    setUp.now(first).tournament().pairing(match.fixture()).a().holds(ann)
                            ? new Points(5, 1)
                            : new Points(1, 5));
        }
        phone.as(Actor.VISITOR).open("me/" + setUp.linkOf("Bob"));
        phone.as(ORGANISER).open("leagues/" + season.league()).sees("it counts by itself on");
        phone.as(Actor.VISITOR)
                .open("me/" + setUp.linkOf("Cleo"))
                .press("Ann")
                .sees("it counts by itself at")
                .press("We have not played");

        clock.runFor(Duration.ofDays(2), reports::countThoseDue);
        assertThat(reports.all()).hasSize(2);
        clock.runFor(Duration.ofHours(25), reports::countThoseDue);

        assertThat(reports.all()).extracting(ResultReport::match).containsExactly(setUp.between(first, "Ann", "Cleo"));
        phone.as(ORGANISER)
                .open("leagues/" + season.league())
                .sees("has not been played")
                .press("Close the edition")
                .press("Close the edition")
                .sees("still waiting");
    }

    @Test
    void aCupHasADeadlineForEachRoundAndThoseWhoMissItGoOut(Visit desk) {
        LeagueSeason season = setUp.entered(0, "Ann Bob", "Dan Eve");
        desk.as(ORGANISER)
                .open("leagues/" + season.league())
                .press("Add a cup")
                .press("Make the draw")
                .press("Deadlines")
                .type("Semi-finals", TestClock.TODAY.plusDays(7))
                .press("Save");
        EventId cup = setUp.leagues().season(season.id()).cup().orElseThrow();
        club.win(setUp.now(cup), 1);
        clock.set(TestClock.NOW.plusDays(8));

        desk.open("tournaments/" + cup)
                .sees("One match is past its deadline")
                .press("Forfeit both sides")
                .press("Forfeit both sides");

        assertThat(setUp.now(cup).status()).isEqualTo(StoredTournament.Status.FINISHED);
    }

    @Test
    void nobodyGetsIntoTwoDivisions(@Autowired PrivacyService privacy) {
        LeagueSeason season = setUp.entered(0, "Ann Bob", "Dan Eve");
        EventId second = season.divisions().get(1).tournament();

        assertRefused(() -> club.entries().enter(ORGANISER, second, List.of(club.named("Ann"))), "league.twoDivisions");
        assertRefused(
                () -> privacy.merge(
                        ORGANISER, club.named("Ann").id(), club.named("Dan").id()),
                "league.mergeTwoDivisions");
        assertRefused(() -> club.tournaments().delete(ORGANISER, second), "league.deleteFromTheLeague");
        assertThat(club.namesIn(second)).containsExactly("Dan", "Eve");
    }

    @Test
    void theSiteHasLeaguesAndMeetingsWithNoBrokenLinkAndNoContact(
            Visit desk, @Autowired AppointmentService arrangements) throws IOException {
        LeagueSeason season = setUp.started(0);
        arrangements.share(setUp.linkOf("Ann"), "ann@example.org");
        setUp.beat(season.divisions().get(0).tournament(), "Ann", "Bob");
        EventId teams = setUp.teams(Format.KNOCKOUT, new Teams(1, false), "Red Ann", "Blue Gus")
                .id();
        setUp.beat(teams, "Gus", "Ann");

        Map<String, String> site = Sites.unzip(
                desk.as(ORGANISER).open("club").download("Download the site").bytes());

        assertThat(site.get("leagues-" + season.league() + ".html")).contains("First", "▼", "Cleo");
        assertThat(site.get("tournaments-" + teams + ".html")).contains("Blue", "Gus");
        site.forEach((name, text) -> {
            assertThat(text).as(name).doesNotContain("example.org", "<button");
            assertThat(site.keySet())
                    .as(name)
                    .containsAll(Jsoup.parse(text).select("[href]").eachAttr("href"));
        });
    }

    @Test
    void sameAsLastWeekCopiesAClubNightAndNotADivision(Visit desk) {
        club.tonight(Format.KNOCKOUT, "Gus Orr\nHal Ito");
        setUp.started(0);

        desk.as(ORGANISER).open("").press("Same as last week").press("Create").sees("Gus Orr", "Knockout");
    }

    @Test
    void nobodyIsMarkedUpOrDownBeforeTheirDivisionHasAResult(Visit visit) {
        LeagueSeason season = setUp.started(0);
        setUp.beat(season.divisions().get(0).tournament(), "Ann", "Bob");

        visit.as(Actor.VISITOR).open("leagues/" + season.league());

        assertThat(visit.all(".divisions .movement").eachText()).containsExactly("▼");
        assertThat(visit.all(".divisions .cut")).hasSize(2);
    }

    @Test
    void aDivisionClosedWithNoMatchPlayedHasNoWinner(Visit visit) {
        LeagueSeason season = setUp.started(0);
        setUp.beat(season.divisions().get(0).tournament(), "Ann", "Bob");
        setUp.seasons().close(ORGANISER, season.id(), false);

        assertThat(visit.as(Actor.VISITOR).open("tournaments").all(".winner").eachText())
                .containsExactly("Ann");
        visit.open("tournaments/" + season.divisions().get(1).tournament())
                .sees("no winner")
                .doesNotSee("Joint winners");
        visit.open("me/" + setUp.linkOf("Dan")).sees("no winner").doesNotSee("You finish first");
        assertThat(visit.open("leagues/" + season.league())
                        .all(".divisions .movement")
                        .eachText())
                .containsExactly("▼", "▲");
    }

    @Test
    void theArrowIsOnWhoGoesUpAndNotOnALeaderWhoHasLeft(Visit visit) {
        LeagueSeason season = setUp.started(0);
        EventId second = season.divisions().get(1).tournament();
        setUp.beat(second, "Dan", "Eve");
        setUp.beat(second, "Dan", "Fay");
        setUp.beat(second, "Eve", "Fay");
        club.entries().withdraw(ORGANISER, second, setUp.entryOf(second, "Dan"));

        visit.as(Actor.VISITOR).open("leagues/" + season.league());

        assertThat(visit.all("tr:has(.movement.up) a").eachText()).containsExactly("Eve");
    }

    @Test
    void aTieIsInTheSameOrderOnEveryPage(Visit visit) {
        LeagueSeason season = setUp.entered(0, "Ann Bob Cleo Gus Hal Ida", "Dan Eve");
        setUp.seasons().start(ORGANISER, season.id());
        EventId first = season.divisions().get(0).tournament();
        List<String> order = visit.as(Actor.VISITOR)
                .open("leagues/" + season.league())
                .all("tbody a")
                .eachText()
                .subList(0, 6);

        assertThat(visit.open("tournaments/" + first)
                        .all(".crosstable tbody td:nth-child(2)")
                        .eachText())
                .isEqualTo(order);
        assertThat(visit.tab("Standings").all("tbody a").eachText()).isEqualTo(order);
    }

    @Test
    void pointsBelowZeroAreShownToSomeoneWhoHasNothingLeftToPlay(Visit phone) {
        EventId first = setUp.started(0).divisions().get(0).tournament();
        StoredTournament division = setUp.now(first);
        club.tournaments()
                .update(
                        ORGANISER,
                        division,
                        division.details(),
                        division.tournament().settings().with(new TablePoints(3, 0, 0, -1, true)));
        setUp.beat(first, "Bob", "Ann");
        club.results()
                .record(ORGANISER, setUp.between(first, "Ann", "Cleo"), Outcome.walkover(setUp.entryOf(first, "Cleo")));

        phone.as(Actor.VISITOR)
                .open("me/" + setUp.linkOf("Ann"))
                .sees("-1 point ", "no match left to play")
                .doesNotSee("next round");
    }

    @Test
    void noDateIsAgreedAfterTheDeadlineAndALateMatchIsMarked(Visit phone, @Autowired AppointmentService arrangements) {
        LeagueSeason season = setUp.started(0);
        MatchRef match = setUp.between(season.divisions().get(0).tournament(), "Ann", "Bob");
        String link = setUp.linkOf("Ann");

        assertRefused(
                () -> arrangements.propose(
                        link, match, season.lastDay().plusDays(1).atTime(19, 0), ""),
                "arrange.afterDeadline");
        arrangements.propose(link, match, season.lastDay().atTime(19, 0), "");
        assertThat(phone.as(Actor.VISITOR)
                        .open("me/" + link)
                        .all(".fixtures button:contains(Bob)")
                        .text())
                .contains("19:00", "By ");

        clock.set(season.lastDay().plusDays(1).atTime(12, 0));
        assertThat(phone.open("me/" + link).all(".fixtures .alarm").eachText()).containsExactly("Overdue", "Overdue");
    }
}
