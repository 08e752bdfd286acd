package org.videau.app.mail;

import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.videau.app.event.EventId;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Role;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Writes;
import org.videau.app.programme.PlaceNews;

/** The mails that wait or have gone, and whether any may go. It is changed inside other classes' writes. */
@Component
class Outbox implements PlaceNews {
    /** Videau writes to players by itself, on the organiser's standing order. */
    static final Actor FOR_THE_CLUB = Actor.players(Role.ORGANISER);

    private final Writes writes;
    private final OutboxRepository repository;
    private final AccountFile account;
    private final Clock clock;
    private final Supplier<String> mailingFrom;
    private final Supplier<List<OutboxLine>> lines;

    Outbox(Writes writes, OutboxRepository repository, AccountFile account, Clock clock, ReadCaches caches) {
        this.writes = writes;
        this.repository = repository;
        this.account = account;
        this.clock = clock;
        this.mailingFrom = caches.single(repository::mailingFrom);
        this.lines = caches.single(repository::all);
    }

    boolean isOn() {
        return mailingFrom.get().equals(account.place()) && account.read().isPresent();
    }

    /** Starting cancels what waits too: it came with a backup or a copy, and the original may have sent it since. */
    void turn(boolean on) {
        if (!on || !isOn()) {
            in(OutboxLine.State.WAITING)
                    .forEach(line -> change(line, line.as(OutboxLine.State.CANCELLED, clock.instant())));
        }
        repository.setMailingFrom(on ? account.place() : "");
        writes.announce(new OutboxChanged());
    }

    /** Oldest first. */
    List<OutboxLine> lines() {
        return lines.get();
    }

    List<OutboxLine> in(OutboxLine.State state) {
        return lines().stream().filter(line -> line.state() == state).toList();
    }

    /** Those of which it has no line, in any state. */
    List<News> newAmong(Set<News> standing) {
        Set<News> known = lines().stream().map(OutboxLine::news).collect(toSet());
        return standing.stream().filter(news -> !known.contains(news)).toList();
    }

    void add(News news) {
        ZonedDateTime now = ZonedDateTime.now(clock);
        repository.add(news, now.toInstant(), news.dueAfter(now));
        writes.announce(new OutboxChanged());
    }

    /** False if something else has changed its state first. */
    boolean change(OutboxLine line, OutboxLine next) {
        writes.announce(new OutboxChanged());
        return repository.update(line.state(), next);
    }

    void remove(OutboxLine line) {
        repository.remove(line.id());
        writes.announce(new OutboxChanged());
    }

    @Override
    public void placeGiven(EventId event, long person) {
        if (isOn()) {
            News news = new News(News.Kind.PLACE, person, event, "");
            lines().stream()
                    .filter(line -> line.isOwed() && line.news().equals(news))
                    .forEach(this::remove);
            add(news);
        }
    }
}
