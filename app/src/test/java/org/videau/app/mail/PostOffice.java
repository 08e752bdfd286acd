package org.videau.app.mail;

import static org.videau.app.Club.ORGANISER;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.internet.MimeMessage;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.context.ApplicationContext;
import org.springframework.util.function.ThrowingConsumer;
import org.springframework.util.function.ThrowingSupplier;
import org.videau.app.Club;
import org.videau.app.TestClock;
import org.videau.app.people.Contact;
import org.videau.app.people.Player;
import org.videau.app.people.PrivacyService;

/** A real SMTP server in the test's process, and a club whose account is on it. */
public final class PostOffice implements AutoCloseable {
    public static final String PASSWORD = "s3cret-of-the-club";
    static final String BASE = "https://club.example";

    private final ApplicationContext application;
    private final MailService mail;
    private GreenMail server;

    public PostOffice(ApplicationContext application) {
        this.application = application;
        this.mail = application.getBean(MailService.class);
        start(0);
    }

    private void start(int port) {
        server = new GreenMail(new ServerSetup(port, "127.0.0.1", ServerSetup.PROTOCOL_SMTP));
        server.start();
        server.setUser("club@example.org", "club", PASSWORD);
    }

    static MailAccount accountAt(int port, MailAccount.Security security) {
        return new MailAccount("127.0.0.1", port, security, "club", "club@example.org", Locale.ENGLISH);
    }

    public int port() {
        return server.getSmtp().getPort();
    }

    /** With the account saved and the sending started. */
    public PostOffice open() {
        mail.saveAccount(ORGANISER, accountAt(port(), MailAccount.Security.NONE), PASSWORD);
        mail.setSending(ORGANISER, true);
        return this;
    }

    void whileDown(Runnable meanwhile) {
        int port = port();
        server.stop();
        meanwhile.run();
        start(port);
    }

    public long give(String name, String email) {
        Player player = application.getBean(Club.class).named(name);
        application
                .getBean(PrivacyService.class)
                .save(ORGANISER, player.id(), player.draft(), new Contact("", email, ""));
        return player.id();
    }

    /** What arrives when Videau looks at its outbox now, and again so much later. */
    public List<MimeMessage> after(Duration time) {
        deliver();
        application.getBean(TestClock.class).advance(time);
        return now();
    }

    public List<MimeMessage> now() {
        deliver();
        List<MimeMessage> arrived = List.of(server.getReceivedMessages());
        ThrowingConsumer<GreenMail> empty = GreenMail::purgeEmailFromAllMailboxes;
        empty.accept(server);
        return arrived;
    }

    public List<MimeMessage> soon() {
        return after(Duration.ofMinutes(11));
    }

    /** By a new postman each time, who knows only what is stored, as after a restart. */
    void deliver() {
        application.getAutowireCapableBeanFactory().createBean(Postman.class).deliver(Optional.of(BASE));
    }

    public static String header(MimeMessage message, String name) {
        return ThrowingSupplier.of(() -> message.getHeader(name, ",")).get();
    }

    public static String to(MimeMessage message) {
        return header(message, "To");
    }

    public static String text(MimeMessage message) {
        return ThrowingSupplier.of(() -> message.getSubject() + "\n" + message.getContent())
                .get();
    }

    @Override
    public void close() {
        server.stop();
        mail.removeAccount(ORGANISER);
    }
}
