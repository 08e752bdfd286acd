package org.videau.app.tournament;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.videau.app.access.Actor;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.app.store.Restored;
import org.videau.app.store.Store;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;

/** Loads tournaments, and stores each change to one together with its line of history. Callers check the right. */
@Component
class Ledger {
    private final Store store;
    private final TournamentRepository tournaments;
    private final HistoryRepository history;
    private final Clock clock;
    private final ApplicationEventPublisher events;

    Ledger(
            Store store,
            TournamentRepository tournaments,
            HistoryRepository history,
            Clock clock,
            ApplicationEventPublisher events) {
        this.store = store;
        this.tournaments = tournaments;
        this.history = history;
        this.clock = clock;
        this.events = events;
    }

    Event get(long id) {
        return store.cached(
                Event.topic(id),
                Event.class,
                () -> tournaments.find(id).orElseThrow(() -> ProblemException.notFound("tournament.unknown")));
    }

    /** Refuses a backup with a tournament that would not open. */
    @EventListener(Restored.class)
    void checkAll() {
        tournaments.ids().forEach(this::get);
    }

    /** An organiser's change, from the check of the right to the tournament as it then stands. */
    Event change(Actor actor, long id, UnaryOperator<Tournament> change, Function<Tournament, Note> note) {
        return store.write(actor, Right.ORGANISE, () -> {
            Event before = get(id);
            Tournament after = change.apply(before.tournament());
            return save(actor, before, after, note.apply(after));
        });
    }

    /** As {@link #change}, for a change about some of the entries. */
    Event changeAbout(Actor actor, long id, Note note, List<Integer> entries, UnaryOperator<Tournament> change) {
        return store.write(actor, Right.ORGANISE, () -> {
            Event before = get(id);
            return save(actor, before, change.apply(before.tournament()), note.about(before.tournament(), entries));
        });
    }

    /** A change that changes nothing leaves no trace. A corrected result keeps the time that it was played at. */
    Event save(Actor actor, Event before, Tournament changed, Note note) {
        Tournament old = before.tournament();
        if (changed.seed() == old.seed()
                && changed.settings().equals(old.settings())
                && changed.entries().equals(old.entries())
                && changed.pairings().equals(old.pairings())) {
            return before;
        }
        Tournament after = Rounds.advanceAutomatically(changed);
        Reversal reversal = Reversal.of(before, after);
        return write(actor, before, after, note, reversal, reversal.playedAt());
    }

    Event undo(Actor actor, Event current) {
        Reversal reversal =
                history.reversal(current.id()).orElseThrow(() -> ProblemException.invalid("history.nothingToUndo"));
        return write(
                actor,
                current,
                reversal.applyTo(current.tournament()),
                Note.of("history.undone"),
                null,
                reversal.playedAt());
    }

    /** For a change that cannot be undone. */
    Event note(Actor actor, Event event, Note note) {
        return write(actor, event, event.tournament(), note, null, Map.of());
    }

    private Event write(
            Actor actor,
            Event before,
            Tournament after,
            Note note,
            @Nullable Reversal reversal,
            Map<Integer, Instant> playedAt) {
        Instant now = clock.instant();
        if (after.pairings().size() < before.tournament().pairings().size()) {
            events.publishEvent(
                    new FixturesDropped(before.id(), after.pairings().size()));
        }
        tournaments.save(before, after, fixture -> playedAt.getOrDefault(fixture, now));
        history.add(before.id(), now, actor.name(), note, reversal);
        store.touch(Event.topic(before.id()), TournamentService.ANY_TOURNAMENT, TournamentService.ANY_RESULT);
        events.publishEvent(new EventChanged(before.id()));
        return get(before.id());
    }
}
