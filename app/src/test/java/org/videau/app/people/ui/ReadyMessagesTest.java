package org.videau.app.people.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.Leagues;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.league.LeagueSeason;
import org.videau.app.people.Contact;
import org.videau.app.people.Player;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.security.Actor;
import org.videau.app.programme.RegistrationService;
import org.videau.app.room.AttendanceService;
import org.videau.rules.tournament.Format;

@ViewTest
class ReadyMessagesTest {
    @Autowired
    private Club club;

    @Autowired
    private Leagues leagues;

    @Autowired
    private PrivacyService privacy;

    private void reach(String name, String email, String phone) {
        Player player = club.named(name);
        privacy.save(ORGANISER, player.id(), player.draft(), new Contact("", email, phone));
    }

    private static String href(Visit desk, String start) {
        return desk.all("vaadin-dialog a[href^='" + start + "']").attr("href");
    }

    @Test
    void aLinkGoesToItsOwnerAtTheClubsAddressOnly(Visit desk, @Autowired RegistrationService registration) {
        EventId event = club.tonight(Format.KNOCKOUT, "Ann").id();
        reach("Ann", "", "+33 (0)6 39 98 12 34");
        registration.noteContact(ORGANISER, event, club.named("Ann").id(), "stranger@example.org");

        desk.as(ORGANISER).open("desk/attendance").press("Personal link").press(tr("ready.sendLink"));

        String link = "%2Fme%2F" + leagues.linkOf("Ann");
        assertThat(href(desk, "mailto:")).startsWith("mailto:?subject=").contains(link);
        assertThat(href(desk, "sms:"))
                .startsWith("sms:+33639981234?&body=Hello%20Ann")
                .contains(link);
        assertThat(href(desk, "https://wa.me"))
                .startsWith("https://wa.me/33639981234?text=")
                .contains(link);
    }

    @Test
    void aRoundGoesToItsPlayersInBccWithNobodysLink(Visit desk, @Autowired RegistrationService registration) {
        EventId event =
                club.drawnTonight(Format.KNOCKOUT, "Ann\nBob & Zoé?\nCleo\nDan").id();
        reach("Ann", "ann+bg&cc=x@example.org", "06 39 98 12 34");
        reach("Cleo", "cleo@example.org,boss@example.org", "");
        registration.noteContact(ORGANISER, event, club.named("Dan").id(), "dan@example.org");
        String link = leagues.linkOf("Ann");

        desk.as(ORGANISER).open("tournaments/" + event).press(tr("ready.open"));

        assertThat(href(desk, "mailto:"))
                .startsWith("mailto:?bcc=ann%2Bbg%26cc%3Dx@example.org,dan@example.org&subject=Tonight")
                .contains("Bob%20%26%20Zo%C3%A9%3F", "Table%201%0D%0A", "tournaments%2F" + event)
                .doesNotContain(link);
        assertThat(href(desk, "sms:")).startsWith("sms:?&body=");
        assertThat(href(desk, "https://wa.me")).startsWith("https://wa.me/?text=");
        desk.sees(tr("ready.noEmail", "Bob & Zoé?, Cleo"));
    }

    @Test
    void aScorekeeperHasTheRoundsMessageAndNoAddress(Visit desk) {
        EventId event = club.drawnTonight(Format.KNOCKOUT, "Ann\nBob").id();
        reach("Ann", "ann@example.org", "");

        desk.as(Actor.VISITOR).open("tournaments/" + event).doesNotSee(tr("ready.open"));
        desk.as(Club.SCOREKEEPER).open("tournaments/" + event).press(tr("ready.open"));

        assertThat(href(desk, "mailto:")).startsWith("mailto:?subject=");
        assertThat(desk.all("vaadin-dialog").html()).doesNotContain("example.org");
    }

    @Test
    void aLeagueRemindsOneLatePlayerOrThemAll(Visit desk, @Autowired TestClock clock) {
        LeagueSeason season = leagues.started(0);
        leagues.beat(season.divisions().get(0).tournament(), "Ann", "Bob");
        reach("Ann", "ann@example.org", "06 39 98 12 34");
        reach("Eve", "eve@example.org", "");
        clock.advance(Duration.ofDays(95));

        desk.as(ORGANISER).open("leagues/" + season.league()).tap(".list-row:contains(Ann) button", "Remind");

        assertThat(desk.all(".copyable").text())
                .contains("Hello Ann", "Cleo", "14 March 2027")
                .doesNotContain("Bob");
        assertThat(href(desk, "mailto:")).startsWith("mailto:ann@example.org?subject=");
        assertThat(href(desk, "sms:")).startsWith("sms:0639981234?");
        assertThat(href(desk, "https://wa.me")).as("without a country").startsWith("https://wa.me/?text=");

        desk.press("Close").press(tr("ready.remindAll"));
        assertThat(href(desk, "mailto:")).startsWith("mailto:?bcc=ann@example.org,eve@example.org&");
        assertThat(desk.all(".copyable").text()).doesNotContain("Ann", "Eve");
    }

    @Test
    void anEventOffersAReminderForEachPlayerPastADeadline(Visit desk, @Autowired AttendanceService attendance) {
        EventId event = club.drawnTonight(Format.KNOCKOUT, "Ann\nBob").id();
        attendance.setDeadline(ORGANISER, event, List.of(1), club.today().minusDays(2));

        desk.as(ORGANISER)
                .open("tournaments/" + event)
                .press(tr("ready.open"))
                .choose(tr("ready.about"), tr("ready.lateChoice", "Bob"));

        assertThat(desk.all(".copyable").text()).contains("Hello Bob", "Ann", "Overdue since 13 December 2026");
    }
}
