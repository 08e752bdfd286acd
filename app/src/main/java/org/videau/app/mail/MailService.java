package org.videau.app.mail;

import static java.util.Comparator.comparing;

import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;
import org.videau.app.people.ClubService;
import org.videau.app.platform.security.AccessControl;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.LocalizedText;
import org.videau.app.platform.text.ProblemException;

/** What an organiser does about mail: the account, starting and stopping, and the outbox. */
@Service
public class MailService {
    private final Writes writes;
    private final AccessControl access;
    private final AccountFile file;
    private final Outbox outbox;
    private final Newsdesk newsdesk;
    private final ClubService club;
    private final Clock clock;
    private final boolean demo;

    MailService(
            Writes writes,
            AccessControl access,
            AccountFile file,
            Outbox outbox,
            Newsdesk newsdesk,
            ClubService club,
            Clock clock,
            @Value("${videau.demo:false}") boolean demo) {
        this.writes = writes;
        this.access = access;
        this.file = file;
        this.outbox = outbox;
        this.newsdesk = newsdesk;
        this.club = club;
        this.clock = clock;
        this.demo = demo;
    }

    public Optional<MailAccount> account(Actor actor) {
        access.require(actor, Right.ORGANISE);
        return file.read().map(saved -> saved.account);
    }

    /** An empty password keeps the old one, unless the server or the user has changed. What the old account held up is tried at once. */
    public void saveAccount(Actor actor, MailAccount account, String password) {
        access.require(actor, Right.ORGANISE);
        if (demo) {
            throw ProblemException.invalid("email.notInTheDemo");
        }
        writes.run(actor, Right.ORGANISE, () -> {
            // A database may have come from a folder whose account has not.
            outbox.turn(outbox.isOn());
            outbox.in(OutboxLine.State.WAITING).stream()
                    .filter(line -> line.attempts() > 0)
                    .forEach(line -> outbox.change(line, line.afresh(clock.instant())));
            file.save(account, password);
        });
    }

    public void removeAccount(Actor actor) {
        writes.run(actor, Right.ORGANISE, () -> {
            outbox.turn(false);
            file.delete();
        });
    }

    /** It waits for the server, and is refused with the cause of any failure. */
    public void sendTest(Actor actor, String to) {
        access.require(actor, Right.ORGANISE);
        AccountFile.Saved saved = requireAccount();
        String name = club.profile().shownName();
        Locale language = saved.account.language();
        Letter letter = new Letter(
                name,
                MailAccount.address(to, "email.testTo"),
                LocalizedText.of("letter.testSubject", name).in(language),
                LocalizedText.of("letter.test").in(language),
                Optional.empty(),
                clock.instant());
        try (Smtp smtp = new Smtp(saved.account, saved.password, Smtp.PATIENCE)) {
            smtp.connect().or(() -> smtp.send(letter)).ifPresent(trouble -> {
                throw ProblemException.invalid(trouble.key());
            });
        }
    }

    public boolean isSending(Actor actor) {
        access.require(actor, Right.ORGANISE);
        return outbox.isOn();
    }

    /** How many mails starting would lead to, as things stand. */
    public int dueOnStarting(Actor actor) {
        access.require(actor, Right.ORGANISE);
        return outbox.newAmong(newsdesk.standing()).size();
    }

    /** Either way, what was waiting is cancelled. */
    public void setSending(Actor actor, boolean on) {
        writes.run(actor, Right.ORGANISE, () -> {
            if (on) {
                requireAccount();
            }
            outbox.turn(on);
        });
    }

    /** What has failed, what waits, and then the rest, each with the latest first. */
    public List<OutboxLine> outbox(Actor actor) {
        access.require(actor, Right.ORGANISE);
        return outbox.lines().stream()
                .sorted(comparing(OutboxLine::state).thenComparing(OutboxLine::id, Comparator.reverseOrder()))
                .toList();
    }

    public void cancel(Actor actor, long id) {
        change(actor, id, line -> line.as(OutboxLine.State.CANCELLED, clock.instant()));
    }

    public void tryAgain(Actor actor, long id) {
        change(actor, id, line -> line.afresh(clock.instant()));
    }

    private void change(Actor actor, long id, UnaryOperator<OutboxLine> change) {
        writes.run(actor, Right.ORGANISE, () -> {
            OutboxLine line = outbox.lines().stream()
                    .filter(any -> any.id() == id && (any.isOwed() || any.state() == OutboxLine.State.FAILED))
                    .findFirst()
                    .orElseThrow(() -> ProblemException.conflict("problem.changedMeanwhile"));
            outbox.change(line, change.apply(line));
        });
    }

    private AccountFile.Saved requireAccount() {
        return file.read().orElseThrow(() -> ProblemException.conflict("problem.changedMeanwhile"));
    }
}
