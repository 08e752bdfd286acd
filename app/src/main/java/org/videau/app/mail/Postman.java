package org.videau.app.mail;

import static java.util.Comparator.comparing;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.videau.app.people.ClubService;
import org.videau.app.people.LinkService;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.network.PublicAddress;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.EmailAddress;
import org.videau.app.platform.text.LocalizedText;

/** Keeps the outbox true to the club's facts, and sends what is due. It talks to the server between writes, never inside one. */
@Component
class Postman {
    /** Providers limit how many mails an account may send in a minute. */
    private static final int MOST_IN_A_ROUND = 5;

    private static final Duration KEPT = Duration.ofDays(30);

    private final Writes writes;
    private final Outbox outbox;
    private final OutboxRepository addresses;
    private final Newsdesk newsdesk;
    private final AccountFile account;
    private final PublicAddress address;
    private final PlayerService players;
    private final LinkService links;
    private final ClubService club;
    private final Clock clock;

    Postman(
            Writes writes,
            Outbox outbox,
            OutboxRepository addresses,
            Newsdesk newsdesk,
            AccountFile account,
            PublicAddress address,
            PlayerService players,
            LinkService links,
            ClubService club,
            Clock clock) {
        this.writes = writes;
        this.outbox = outbox;
        this.addresses = addresses;
        this.newsdesk = newsdesk;
        this.account = account;
        this.address = address;
        this.players = players;
        this.links = links;
        this.club = club;
        this.clock = clock;
    }

    @Scheduled(fixedDelayString = "${videau.mail.every}", initialDelayString = "${videau.mail.every}")
    void makeARound() {
        if (outbox.isOn()) {
            deliver(address.base());
        }
    }

    /** Without a {@code base}, no link in a mail would work, not even the one that stops them. So they wait. */
    void deliver(Optional<String> base) {
        // A write with nothing to do would still lead to a backup.
        if (!chores().isEmpty()) {
            write(() -> chores().forEach(Runnable::run));
        }
        List<OutboxLine> due = outbox.in(OutboxLine.State.WAITING).stream()
                .filter(line -> !line.due().isAfter(clock.instant()))
                .sorted(comparing(line -> line.news().kind()))
                .toList();
        if (base.isPresent() && !due.isEmpty() && outbox.isOn()) {
            account.read().ifPresent(saved -> send(due, saved, base.get()));
        }
    }

    private List<Runnable> chores() {
        if (!outbox.isOn()) {
            return List.of();
        }
        Set<News> standing = newsdesk.standing();
        List<Runnable> chores = new ArrayList<>();
        for (OutboxLine line : outbox.lines()) {
            News news = line.news();
            boolean old = line.due().plus(KEPT).isBefore(clock.instant());
            if (line.state() == OutboxLine.State.SENDING) {
                // Rounds take turns, so Videau was stopped in the middle of this one.
                chores.add(() -> outbox.change(line, line.failed(Trouble.UNSURE, clock.instant())));
            } else if (!standing.contains(news)
                    && (old
                            || (line.isOwed()
                                    && (news.isFound() || newsdesk.wording(news).isEmpty())))) {
                chores.add(() -> outbox.remove(line));
            }
        }
        outbox.newAmong(standing).forEach(news -> chores.add(() -> outbox.add(news)));
        return chores;
    }

    private void send(List<OutboxLine> due, AccountFile.Saved saved, String base) {
        try (Smtp smtp = new Smtp(saved.account, saved.password, Smtp.PATIENCE)) {
            for (int index = 0; index < Math.min(due.size(), MOST_IN_A_ROUND); index++) {
                Optional<Trouble> down = smtp.connect();
                if (down.isPresent()) {
                    putOff(due.subList(index, due.size()), down.get());
                    return;
                }
                // A server that has just left one mail in doubt could do the same to all the others.
                if (send(due.get(index), smtp, saved.account, base).equals(Optional.of(Trouble.UNSURE))) {
                    putOff(due.subList(index + 1, due.size()), Trouble.UNREACHABLE);
                    return;
                }
            }
        }
    }

    private Optional<Trouble> send(OutboxLine line, Smtp smtp, MailAccount from, String base) {
        OutboxLine taken = line.as(OutboxLine.State.SENDING, clock.instant());
        return writes.write(Outbox.FOR_THE_CLUB, Right.ORGANISE, () -> take(line, taken, from, base))
                .flatMap(letter -> {
                    Optional<Trouble> trouble = smtp.send(letter);
                    Instant now = clock.instant();
                    write(() -> outbox.change(
                            taken,
                            trouble.map(why -> taken.failed(why, now)).orElse(taken.as(OutboxLine.State.SENT, now))));
                    return trouble;
                });
    }

    private void putOff(List<OutboxLine> lines, Trouble why) {
        write(() -> lines.forEach(line -> outbox.change(line, line.failed(why, clock.instant()))));
    }

    /** The last look at the facts. That the mail is leaving is on disk before it leaves, so that no crash sends it twice. */
    private Optional<Letter> take(OutboxLine line, OutboxLine taken, MailAccount from, String base) {
        Optional<Newsdesk.Wording> wording = newsdesk.wording(line.news());
        if (!outbox.isOn() || wording.isEmpty() || !outbox.lines().contains(line)) {
            return Optional.empty();
        }
        Optional<Newsdesk.Address> to = newsdesk.addressFor(line.news());
        Optional<Trouble> trouble = to.isEmpty()
                ? Optional.of(Trouble.NO_ADDRESS)
                : troubleWith(to.get().email());
        outbox.change(
                line, trouble.map(why -> line.failed(why, clock.instant())).orElse(taken));
        return to.filter(any -> trouble.isEmpty()).map(known -> letter(line.news(), wording.get(), known, from, base));
    }

    private Optional<Trouble> troubleWith(String email) {
        return !EmailAddress.isValid(email)
                ? Optional.of(Trouble.ADDRESS)
                : Optional.of(Trouble.STOPPED).filter(any -> addresses.hasStopped(email));
    }

    private Letter letter(News news, Newsdesk.Wording wording, Newsdesk.Address to, MailAccount from, String base) {
        boolean isLink = news.kind() == News.Kind.LINK;
        Locale language = isLink ? Locale.forLanguageTag(news.detail()) : from.language();
        String sender = club.profile().shownName();
        String stop = addresses.stopTokenOf(to.email());
        LocalizedText text = LocalizedText.of(
                "letter.whole",
                // Whoever typed the address typed the name too, and could have put a message in it.
                to.known() ? " " + players.get(news.player()).name() : "",
                wording.text(),
                base + "/" + wording.route() + (isLink ? links.of(Outbox.FOR_THE_CLUB, news.player()) : ""),
                sender,
                base + "/mail/stop/" + stop);
        return new Letter(
                sender,
                to.email(),
                wording.subject().in(language),
                text.in(language),
                Optional.of(base + "/mail/unsubscribe/" + stop),
                clock.instant());
    }

    private void write(Runnable change) {
        writes.run(Outbox.FOR_THE_CLUB, Right.ORGANISE, change);
    }
}
