package org.videau.app.mail;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Refusals.assertRefused;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.videau.app.Leagues;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.backup.BackupService;
import org.videau.app.backup.RestoreService;
import org.videau.app.backup.Zips;
import org.videau.app.people.ClubService;
import org.videau.app.platform.security.AccessControl;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.store.RowsRewritten;
import org.videau.app.platform.store.Writes;

/** The outbox against servers that fail. */
@ViewTest
@Tag("persistence")
class PostmanTest {
    @Autowired
    private ApplicationContext application;

    @Autowired
    private MailService mail;

    @Autowired
    private PlayerMailService players;

    @Autowired
    private TestClock clock;

    private PostOffice post;
    private MoodyServer moody;

    @BeforeEach
    void open() throws IOException {
        post = new PostOffice(application).open();
        moody = new MoodyServer();
    }

    @AfterEach
    void close() throws IOException {
        post.close();
        moody.close();
    }

    private void queueFor(String... names) {
        for (String name : names) {
            post.give(name, name + "@example.org");
            players.askForLink(name + "@example.org", Locale.ENGLISH, "room", Secrets.token());
        }
    }

    private List<String> states() {
        return mail.outbox(ORGANISER).stream()
                .sorted(comparing(OutboxLine::id))
                .map(line -> line.state()
                        + line.trouble().map(trouble -> " " + trouble).orElse(""))
                .toList();
    }

    @Test
    void aServerThatIsDownIsTriedLessAndLessOftenAndThenGetsTheMailOnce() {
        queueFor("ann");
        post.whileDown(() -> {
            for (int minute = 0; minute < 10; minute++) {
                post.deliver();
                clock.advance(Duration.ofMinutes(1));
            }
        });

        assertThat(states()).containsExactly("WAITING UNREACHABLE");
        assertThat(mail.outbox(ORGANISER).get(0).attempts())
                .as("at 0, 1, 3 and 7 minutes")
                .isEqualTo(4);
        assertThat(post.soon()).hasSize(1);
        assertThat(post.soon()).isEmpty();
        assertThat(states()).containsExactly("SENT");
    }

    @Test
    void oneBadAddressHoldsUpNoOtherAndOnlyAPassingRefusalIsTriedAgain() {
        mail.saveAccount(ORGANISER, moody.account(), "");
        moody.answers.putAll(Map.of("RCPT TO:<ann", "550 no such user", "RCPT TO:<bob", "451 later"));
        queueFor("ann", "bob", "cleo");

        post.deliver();
        assertThat(states()).containsExactly("FAILED ADDRESS", "WAITING BUSY", "SENT");

        moody.answers.clear();
        post.soon();
        assertThat(states()).containsExactly("FAILED ADDRESS", "SENT", "SENT");
        assertThat(moody.messages()).isEqualTo(2);
    }

    @Test
    void aMailThatMayHaveGoneIsOnlySentAgainOnRequest() {
        mail.saveAccount(ORGANISER, moody.account(), "");
        moody.answers.put(".", MoodyServer.HANG_UP);
        queueFor("ann", "bob");

        post.deliver();
        moody.answers.clear();
        post.soon();
        assertThat(states()).containsExactly("FAILED UNSURE", "SENT");
        assertThat(moody.messages()).isEqualTo(2);

        mail.tryAgain(ORGANISER, mail.outbox(ORGANISER).get(0).id());
        post.deliver();
        assertThat(states()).containsExactly("SENT", "SENT");
    }

    @Test
    void aMailThatACrashInterruptedIsNotSentTwice(@Autowired DataSource database) {
        queueFor("ann");
        new JdbcTemplate(database).update("update outbox set state = 'SENDING'");

        assertThat(post.soon()).isEmpty();
        assertThat(states()).containsExactly("FAILED UNSURE");
    }

    @Test
    void itGivesUpAfterThreeDays() {
        mail.saveAccount(ORGANISER, moody.account(), "");
        moody.answers.put("MAIL", "530 sign in first");
        queueFor("ann");

        post.after(Duration.ofDays(2));
        assertThat(states()).containsExactly("WAITING SENDER");
        post.after(Duration.ofDays(1));
        assertThat(states()).containsExactly("FAILED SENDER");
    }

    @Test
    void mailWaitsWhileVideauHasNoAddressForItsLinks(@Autowired Postman postman) {
        queueFor("ann");

        postman.deliver(Optional.empty());

        assertThat(states()).containsExactly("WAITING");
        assertThat(post.soon()).hasSize(1);
    }

    @Test
    void stoppingCancelsWhatWaitsAndTakesNothingNew() {
        queueFor("ann");
        mail.setSending(ORGANISER, false);
        queueFor("bob");
        mail.setSending(ORGANISER, true);

        assertThat(post.soon()).isEmpty();
        assertThat(states()).containsExactly("CANCELLED");
    }

    @Test
    void aBackupHoldsNoSecretAndItsRestoreSendsNothingAndKeepsWhoHasStopped() throws IOException {
        queueFor("ann");
        String token = PostOffice.text(post.soon().get(0)).replaceFirst("(?s).*/mail/stop/([\\w-]+).*", "$1");
        queueFor("bob");
        ByteArrayOutputStream backup = new ByteArrayOutputStream();
        application.getBean(BackupService.class).write(ORGANISER, backup);
        players.setStopped(token, true);
        assertThat(Zips.unpack(backup.toByteArray()).toString())
                .contains("WAITING")
                .doesNotContain(
                        PostOffice.PASSWORD, application.getBean(Leagues.class).linkOf("ann"));

        application.getBean(RestoreService.class).restore(ORGANISER, backup.toByteArray());

        assertThat(mail.isSending(ORGANISER)).isFalse();
        assertThat(post.soon()).isEmpty();
        mail.setSending(ORGANISER, true);
        queueFor("ann");
        assertThat(post.soon()).isEmpty();
    }

    @Test
    void aCopyOfTheDataFolderSendsNothing(@Autowired DataSource database, @Autowired Writes writes) {
        queueFor("ann");
        writes.runWithoutActor(() -> {
            new JdbcTemplate(database).update("update club set mailing_from = ?", Secrets.hash("the original"));
            writes.announce(new RowsRewritten());
        });

        assertThat(post.soon()).isEmpty();
    }

    @Test
    void theDemoTakesNoAccount(@Autowired Writes writes, @Autowired AccountFile file, @Autowired Outbox outbox) {
        MailService demo = new MailService(
                writes,
                new AccessControl(),
                file,
                outbox,
                application.getBean(Newsdesk.class),
                application.getBean(ClubService.class),
                clock,
                true);

        assertRefused(() -> demo.saveAccount(ORGANISER, moody.account(), ""), "email.notInTheDemo");
    }

    @Test
    void aTestMessageNamesWhatIsWrong() {
        mail.saveAccount(ORGANISER, PostOffice.accountAt(post.port(), MailAccount.Security.NONE), "wrong");
        assertRefused(() -> mail.sendTest(ORGANISER, "me@example.org"), "email.trouble.SIGN_IN");

        mail.saveAccount(
                ORGANISER, PostOffice.accountAt(post.port(), MailAccount.Security.STARTTLS), PostOffice.PASSWORD);
        assertRefused(() -> mail.sendTest(ORGANISER, "me@example.org"), "email.trouble.NO_TLS");

        GreenMail selfSigned = new GreenMail(new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTPS));
        selfSigned.start();
        try {
            mail.saveAccount(
                    ORGANISER, PostOffice.accountAt(selfSigned.getSmtps().getPort(), MailAccount.Security.TLS), "any");
            assertRefused(() -> mail.sendTest(ORGANISER, "me@example.org"), "email.trouble.CERTIFICATE");
        } finally {
            selfSigned.stop();
        }
    }

    @Test
    void aSilentServerIsGivenUpOn() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
                Smtp smtp = new Smtp(
                        PostOffice.accountAt(silent.getLocalPort(), MailAccount.Security.NONE),
                        "",
                        Duration.ofMillis(100))) {
            assertThat(smtp.connect()).contains(Trouble.TIMEOUT);
        }
    }

    @Test
    void thePasswordIsKeptOnlyForTheSameServerAndNeverCrossesANetworkInClear() {
        MailAccount saved = mail.account(ORGANISER).orElseThrow();
        mail.saveAccount(
                ORGANISER,
                new MailAccount(saved.host(), saved.port(), saved.security(), "club", "new@example.org", Locale.FRENCH),
                "");
        mail.sendTest(ORGANISER, "me@example.org");
        assertThat(post.soon())
                .map(sent -> PostOffice.header(sent, "From"))
                .containsExactly("Videau <new@example.org>");

        for (MailAccount moved : List.of(
                new MailAccount("localhost", saved.port(), saved.security(), "club", saved.sender(), Locale.FRENCH),
                PostOffice.accountAt(moody.account().port(), saved.security()))) {
            assertRefused(() -> mail.saveAccount(ORGANISER, moved, ""), "email.passwordAgain");
        }
        assertRefused(
                () -> new MailAccount(
                        "127.0.0.1.example.org", 25, MailAccount.Security.NONE, "", saved.sender(), Locale.FRENCH),
                "email.plainOnlyHere");
    }
}
