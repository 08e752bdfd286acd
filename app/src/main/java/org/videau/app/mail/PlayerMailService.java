package org.videau.app.mail;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventId;
import org.videau.app.people.PhoneLimits;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;

/** What anyone may do about mail: ask for a lost link, and stop the mails to an address of which they hold one. */
@Service
public class PlayerMailService {
    private static final int LINKS_A_DAY = 3;

    private final Writes writes;
    private final Outbox outbox;
    private final OutboxRepository addresses;
    private final PrivacyService privacy;
    private final PhoneLimits limits;
    private final Clock clock;

    PlayerMailService(
            Writes writes,
            Outbox outbox,
            OutboxRepository addresses,
            PrivacyService privacy,
            PhoneLimits limits,
            Clock clock) {
        this.writes = writes;
        this.outbox = outbox;
        this.addresses = addresses;
        this.privacy = privacy;
        this.limits = limits;
        this.clock = clock;
    }

    public boolean sendsLinks() {
        return outbox.isOn();
    }

    /** For each player whose record has that address. Whether any has, it says nothing, and makes one write. */
    public void askForLink(String typed, Locale language, String visitor, String browser) {
        String email = MailAccount.address(typed, "email.yours");
        limits.spendOnName(visitor, browser);
        writes.runWithoutActor(() -> privacy.contacts(Outbox.FOR_THE_CLUB).forEach((player, contact) -> {
            if (contact.email().equalsIgnoreCase(email) && outbox.isOn() && mayHaveAnother(player)) {
                outbox.add(new News(News.Kind.LINK, player, EventId.NONE, language.getLanguage()));
            }
        }));
    }

    private boolean mayHaveAnother(long player) {
        List<OutboxLine> earlier = outbox.lines().stream()
                .filter(line ->
                        line.news().kind() == News.Kind.LINK && line.news().player() == player)
                .toList();
        Instant yesterday = clock.instant().minus(Duration.ofDays(1));
        return earlier.stream().noneMatch(line -> line.state() == OutboxLine.State.WAITING)
                && earlier.stream()
                                .filter(line -> line.made().isAfter(yesterday))
                                .count()
                        < LINKS_A_DAY;
    }

    /** Empty for a token that no mail has held. */
    public Optional<Boolean> isStopped(String token) {
        return Optional.of(token).filter(any -> token.matches("[\\w-]{1,40}")).flatMap(addresses::isStopped);
    }

    public void setStopped(String token, boolean stopped) {
        if (isStopped(token).orElseThrow(() -> ProblemException.notFound("email.badStopLink")) != stopped) {
            limits.spendOnLink(token);
            writes.runWithoutActor(() -> addresses.setStopped(token, stopped));
        }
    }
}
