package org.videau.app.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.EventKind;
import org.videau.app.event.MatchRules;
import org.videau.app.event.Pace;
import org.videau.app.event.ShortcutService;
import org.videau.app.event.StoredTournament;
import org.videau.app.journey.Crowd;
import org.videau.app.people.Contact;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.security.Actor;
import org.videau.app.record.ImportService;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonId;
import org.videau.app.record.SeasonService;
import org.videau.app.record.Sheets;
import org.videau.rules.season.Scoring;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.director.Outcome;

@ViewTest
class SiteServiceTest {
    @Autowired
    private Club club;

    @Test
    void everyFormatIsPublishedWithNoScriptNoBrokenLinkAndNothingPrivate(
            Visit desk,
            @Autowired PrivacyService privacy,
            @Autowired SeasonService seasons,
            @Autowired ShortcutService shortcuts,
            @Autowired PlayerService players)
            throws IOException {
        Stream.of(Format.values()).forEach(format -> club.playOut(club.drawnTonight(format, Crowd.names(8))));
        EventId running = club.drawnTonight(Format.SWISS, Crowd.names(5)).id();
        club.tonight(Format.KNOCKOUT, Crowd.names(3));
        Player zoe = players.get(club.personOf(running, 1));
        shortcuts.recordStandalone(
                ORGANISER,
                new EventDetails(
                        "Single",
                        TestClock.TODAY,
                        MatchRules.FRENCH_TEXT,
                        new EventKind.SingleMatch(true),
                        Pace.ONE_SITTING),
                zoe,
                players.get(club.personOf(running, 2)),
                5,
                null);
        privacy.save(ORGANISER, zoe.id(), zoe.draft(), new Contact("LIC-987", "zoe@example.org", "0601020304"));
        String link = club.links().of(ORGANISER, zoe.id());
        List.of(1, 2)
                .forEach(years -> seasons.save(
                        ORGANISER,
                        new Season(
                                SeasonId.NONE,
                                "Season " + years,
                                TestClock.TODAY.minusYears(years),
                                TestClock.TODAY,
                                Scoring.USUAL)));

        Map<String, String> site = Sites.unzip(desk.as(ORGANISER, Locale.FRENCH)
                .open("club")
                .download("Télécharger le site")
                .bytes());

        assertThat(site.keySet())
                .filteredOn(name -> name.startsWith("tournaments-"))
                .hasSize(Format.values().length + 2);
        assertThat(site.keySet()).filteredOn(name -> name.startsWith("player-")).hasSize(8);
        assertThat(site.keySet()).filteredOn(name -> name.startsWith("seasons")).hasSize(2);
        assertThat(Jsoup.parse(site.get("seasons.html"))
                        .select("tr:has(details) + .breakdown li")
                        .text())
                .contains("Place 1", "Participation");
        Set<String> linked = new HashSet<>();
        site.forEach((name, text) -> {
            assertThat(text)
                    .as(name)
                    .doesNotContain("LIC-987", "example.org", "0601020304", link, "<script", "<button", "@import");
            Jsoup.parse(text)
                    .select("[href], [src]")
                    .forEach(element -> linked.add(element.attr("href") + element.attr("src")));
        });
        assertThat(linked).isEqualTo(site.keySet());
        assertThat(Jsoup.parse(site.get("index.html")).text())
                .contains("Classement")
                .doesNotContain(tr("home.openTheDesk"));
    }

    @Test
    void aPageReadsAsTheLiveOneDoes(Visit visit) throws IOException {
        StoredTournament event = club.playOut(club.drawnTonight(Format.CONSOLATION, Crowd.names(6)));
        long player = club.personOf(event.id(), 1);

        Map<String, String> site = Sites.unzip(
                visit.as(ORGANISER).open("club").download("Download the site").bytes());

        visit.as(Actor.VISITOR);
        Map.of("ranking", "ranking.html", "player/" + player, "player-" + player + ".html")
                .forEach((route, file) -> assertThat(
                                Jsoup.parse(site.get(file)).select("main table").text())
                        .isNotEmpty()
                        .isEqualTo(visit.open(route).all("main table").text()));
    }

    @Test
    void allMatchesAreListedAYearAPageAsOnTheLiveSite(Visit visit, @Autowired ImportService imports)
            throws IOException {
        imports.importAll(
                ORGANISER,
                Sheets.of(
                        "Date,Winner,Loser,Length,Score,Event",
                        "2019-12-31,Ann Lee,Bob Roy,5,5-3,Old cup",
                        "2019-01-01,Bob Roy,Ann Lee,7,,"),
                false);
        StoredTournament event = club.playOut(club.drawnTonight(Format.KNOCKOUT, "Cyd Fox\nDan Orr"));

        Map<String, String> site = Sites.unzip(
                visit.as(ORGANISER).open("club").download("Download the site").bytes());

        Document latest = follow(site, Jsoup.parse(site.get("ranking.html")), "All matches");
        Document earlier = follow(site, latest, "2019");
        assertThat(latest.select("tbody a").eachAttr("href"))
                .containsExactlyInAnyOrder(
                        "player-" + club.personOf(event.id(), 1) + ".html",
                        "player-" + club.personOf(event.id(), 2) + ".html",
                        "tournaments-" + event.id() + ".html");
        assertThat(earlier.select("tbody tr")).hasSize(2);
        assertThat(earlier.expectFirst("tbody tr").text()).contains("Ann Lee Bob Roy 5–3 Old cup");
        assertThat(visit.as(Actor.VISITOR)
                        .open("ranking/matches")
                        .all("main tbody")
                        .text())
                .isEqualTo(latest.select("tbody").text() + " "
                        + earlier.select("tbody").text());
        assertThat(follow(site, earlier, String.valueOf(TestClock.TODAY.getYear()))
                        .html())
                .isEqualTo(latest.html());
    }

    @Test
    void aClubWithNoMatchSaysSo(Visit visit) throws IOException {
        Map<String, String> site = Sites.unzip(visit.as(ORGANISER, Locale.FRENCH)
                .open("club")
                .download("Télécharger le site")
                .bytes());

        assertThat(follow(site, Jsoup.parse(site.get("ranking.html")), "Tous les matchs")
                        .text())
                .contains("Aucun match");
    }

    private static Document follow(Map<String, String> site, Document page, String label) {
        return Jsoup.parse(
                site.get(page.expectFirst("main a:containsOwn(" + label + ")").attr("href")));
    }

    @Test
    void anEveningIsCopiedAsText(Visit visit) {
        StoredTournament main = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");
        int second = main.tournament().pairing(1).entries().get(1);
        club.results().record(ORGANISER, main.ref(1), Outcome.win(second, new Points(3, 5)));
        club.win(club.drawnTonight(Format.SWISS, Crowd.names(4)), 1);

        visit.as(Actor.VISITOR)
                .open("tournaments/" + main.id())
                .press("Print or export")
                .press("Copy as text");

        assertThat(visit.all(".copyable").get(0).wholeText().strip())
                .contains(
                        "1. " + main.nameOf(second) + "\n",
                        main.nameOf(second) + " beat " + main.nameOf(3 - second) + " 5–3\n",
                        "Swiss")
                .startsWith("Tonight\n");
    }
}
