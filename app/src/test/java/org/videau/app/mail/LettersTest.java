package org.videau.app.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import org.videau.app.Club;
import org.videau.app.Leagues;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.event.EventId;
import org.videau.app.event.HistoryService;
import org.videau.app.event.MatchRef;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.ClubProfile;
import org.videau.app.people.ClubService;
import org.videau.app.people.PrivacyService;
import org.videau.app.phone.SelfService;
import org.videau.app.platform.security.Secrets;
import org.videau.app.programme.RegistrationService;
import org.videau.app.programme.Terms;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Points;

/** What is sent, to whom, and only while it is true. */
@ViewTest
class LettersTest {
    @Autowired
    private ApplicationContext application;

    @Autowired
    private Club club;

    @Autowired
    private Leagues leagues;

    @Autowired
    private SelfService self;

    @Autowired
    private RegistrationService registration;

    @Autowired
    private PrivacyService privacy;

    @Autowired
    private PlayerMailService players;

    @Autowired
    private TestClock clock;

    private PostOffice post;

    @BeforeEach
    void open() {
        post = new PostOffice(application).open();
    }

    @AfterEach
    void close() {
        post.close();
    }

    private EventId division() {
        EventId first = leagues.started(3).divisions().get(0).tournament();
        Stream.of("Ann", "Bob", "Cleo")
                .forEach(name -> post.give(name, name.toLowerCase(Locale.ROOT) + "@example.org"));
        return first;
    }

    private void annReports(EventId event, String winner) {
        MatchRef match = leagues.between(event, "Ann", "Bob");
        int entry = leagues.entryOf(event, winner);
        boolean first =
                leagues.now(event).tournament().pairing(match.fixture()).a().holds(entry);
        self.report(leagues.linkOf("Ann"), match, entry, first ? new Points(5, 2) : new Points(2, 5));
    }

    /** Cleo has just been given Ann's place. */
    private EventId placeForCleo() {
        EventId event = club.tonight(Format.KNOCKOUT, "Ann\nBob").id();
        registration.setTerms(ORGANISER, event, Terms.NONE, Terms.upTo(2), true);
        club.enter(event, "Cleo");
        registration.cancel(ORGANISER, event, club.named("Ann").id());
        return event;
    }

    private void askForLink(String email) {
        players.askForLink(email, Locale.FRENCH, "room", Secrets.token());
    }

    @Test
    void aResultToConfirmGoesOnceToTheOpponentWithoutTheirLink() {
        annReports(division(), "Ann");

        assertThat(post.after(Duration.ofMinutes(9)))
                .as("time to confirm at the table")
                .isEmpty();
        assertThat(post.soon()).singleElement().satisfies(mail -> {
            assertThat(PostOffice.to(mail)).isEqualTo("bob@example.org");
            assertThat(PostOffice.text(mail))
                    .contains("Hello Bob", "Ann wins, 5–2", "3 days", PostOffice.BASE + "/me\r\n")
                    .doesNotContain(leagues.linkOf("Bob"));
        });
        assertThat(post.after(Duration.ofDays(40))).isEmpty();
        assertThat(post.soon()).isEmpty();
    }

    @Test
    void aResultThatIsChangedIsSentAsItNowStands() {
        EventId event = division();
        annReports(event, "Ann");
        post.deliver();
        annReports(event, "Bob");

        assertThat(post.soon()).map(PostOffice::text).singleElement().asString().contains("Bob wins");
    }

    @ParameterizedTest
    @ValueSource(strings = {"confirmed", "disputed", "withdrawn", "anonymised"})
    void aResultIsNotSentOnceItIs(String what) {
        EventId event = division();
        MatchRef match = leagues.between(event, "Ann", "Bob");
        annReports(event, "Ann");
        post.deliver();
        switch (what) {
            case "confirmed" -> leagues.beat(event, "Ann", "Bob");
            case "disputed" -> self.dispute(leagues.linkOf("Bob"), match);
            case "withdrawn" -> self.withdraw(leagues.linkOf("Ann"), match);
            default -> privacy.anonymise(ORGANISER, club.named("Bob").id());
        }

        assertThat(post.soon()).isEmpty();
        assertThat(application.getBean(MailService.class).outbox(ORGANISER)).isEmpty();
    }

    @Test
    void aDeadlineIsToldAWeekAheadAndOnItsEveByDayToThoseWithMatchesLeft() {
        EventId event = division();
        leagues.beat(event, "Ann", "Bob");
        leagues.beat(event, "Ann", "Cleo");
        LocalDate lastDay = TestClock.TODAY.plusDays(89);

        clock.set(lastDay.minusDays(8).atTime(12, 0));
        assertThat(post.soon()).isEmpty();
        clock.set(lastDay.minusDays(7).atTime(0, 1));
        assertThat(post.after(Duration.ofHours(8))).as("at night").isEmpty();
        List<MimeMessage> first = post.after(Duration.ofHours(1));
        assertThat(first).map(PostOffice::to).containsExactlyInAnyOrder("bob@example.org", "cleo@example.org");
        assertThat(first)
                .map(PostOffice::text)
                .allSatisfy(text -> assertThat(text).contains("14 March").doesNotContain("Ann"));
        assertThat(post.after(Duration.ofDays(5))).isEmpty();
        clock.set(lastDay.minusDays(1).atTime(12, 0));
        assertThat(post.soon()).hasSize(2);
        assertThat(post.after(Duration.ofDays(3))).isEmpty();
    }

    @Test
    void aPlaceGoesToTheClubsAddressAndItsMailLeavesUndoAlone() {
        long cleo = post.give("Cleo", "cleo@example.org");
        EventId event = placeForCleo();
        StoredTournament seen = leagues.now(event);

        assertThat(post.soon()).singleElement().satisfies(mail -> {
            assertThat(PostOffice.to(mail)).isEqualTo("cleo@example.org");
            assertThat(PostOffice.text(mail)).contains("Tonight", "15 December", "/tournaments/" + event);
        });
        assertThat(application
                        .getBean(HistoryService.class)
                        .undo(ORGANISER, seen)
                        .has(cleo))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"undo", "deleteEvent", "deletePlayer", "merge"})
    void aPlaceIsNotSentAfter(String what) {
        long cleo = post.give("Cleo", "cleo@example.org");
        EventId event = placeForCleo();
        switch (what) {
            case "undo" -> application.getBean(HistoryService.class).undo(ORGANISER, leagues.now(event));
            case "deleteEvent" -> club.tournaments().delete(ORGANISER, event);
            case "deletePlayer" -> privacy.delete(ORGANISER, cleo);
            default -> privacy.merge(ORGANISER, cleo, club.named("Dan").id());
        }

        assertThat(post.soon()).isEmpty();
    }

    @Test
    void anAddressTypedAtSignUpHearsOfItsPlaceWithNoNameAndNeverGetsALink() {
        EventId event = placeForCleo();
        registration.noteContact(ORGANISER, event, club.named("Cleo").id(), "typed@example.org");
        askForLink("typed@example.org");

        assertThat(post.soon()).singleElement().satisfies(mail -> {
            assertThat(PostOffice.to(mail)).isEqualTo("typed@example.org");
            assertThat(PostOffice.text(mail)).contains("Tonight").doesNotContain("Cleo", "/me/");
        });
    }

    @Test
    void theOrganiserLearnsOfAPlaceThatNobodyCouldBeToldOf() {
        placeForCleo();

        assertThat(post.soon()).isEmpty();
        assertThat(application.getBean(MailService.class).outbox(ORGANISER))
                .map(OutboxLine::trouble)
                .containsExactly(Optional.of(Trouble.NO_ADDRESS));
    }

    @Test
    void aLostLinkIsMadeWhenItIsSentAndAtMostThreeTimesADay() {
        long ann = post.give("Ann", "Ann@example.org");
        String old = leagues.linkOf("Ann");
        askForLink(" ann@EXAMPLE.org ");
        askForLink("ann@example.org");
        club.links().revoke(ORGANISER, ann);

        assertThat(post.soon())
                .map(PostOffice::text)
                .singleElement()
                .asString()
                .contains("Bonjour Ann", PostOffice.BASE + "/me/" + leagues.linkOf("Ann"))
                .doesNotContain(old);
        assertThat(Stream.generate(() -> {
                            askForLink("ann@example.org");
                            return post.soon().size();
                        })
                        .limit(3))
                .containsExactly(1, 1, 0);
        clock.advance(Duration.ofDays(1));
        askForLink("ann@example.org");
        assertThat(post.soon()).hasSize(1);
    }

    @Test
    void namesStayTextInHeaders() throws MessagingException {
        ClubService profile = application.getBean(ClubService.class);
        profile.replace(ORGANISER, profile.profile(), new ClubProfile("=?utf-8?q?x?= \"Club\", <b>\r\nBcc: x", ""));
        post.give("Ann", "ann@example.org");
        // A French subject is not ASCII, and so is encoded whole.
        players.askForLink("ann@example.org", Locale.ENGLISH, "room", "phone");

        MimeMessage mail = post.soon().get(0);

        assertThat(mail.getSubject()).contains("utf-8?q?x?= \"Club\", <b> Bcc: x");
        assertThat(mail.getAllRecipients()).hasSize(1);
        assertThat(mail.getFrom()).singleElement().isEqualTo(new InternetAddress("club@example.org"));
    }
}
