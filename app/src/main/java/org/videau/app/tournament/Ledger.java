package org.videau.app.tournament;

import org.videau.app.access.Actor;
import java.time.Clock;
import java.util.function.Function;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.app.store.Store;
import org.videau.rules.tournament.Tournament;
import java.util.function.UnaryOperator;

/** Loads tournaments, and stores each change to one together with its line of history. Callers check the right. */
@org.springframework.stereotype.Component
class Ledger {
    private final Store store;
    private final TournamentRepository tournaments;
    private final HistoryRepository history;
    private final Clock clock;

    Ledger(Store store, TournamentRepository tournaments, HistoryRepository history, Clock clock) {
        this.store = store;
        this.tournaments = tournaments;
        this.history = history;
        this.clock = clock;
    }

    Event get(long id) {
        return store.cached(Event.topic(id), Event.class, () -> tournaments.find(id).orElseThrow(() -> ProblemException.notFound("tournament.unknown")));
    }

    /** An organiser's change, from the check of the right to the tournament as it then stands. */
    Event change(Actor actor, long id, UnaryOperator<Tournament> change, Function<Tournament, Note> note) {
        return store.write(actor, Right.ORGANISE, () -> {
            Event before = get(id);
            Tournament after = change.apply(before.tournament());
            return save(actor, before, after, note.apply(after));
        });
    }

    /** A change that changes nothing leaves no trace. A corrected result keeps the time that it was played at. */
    Event save(Actor actor, Event before, Tournament after, Note note) {
        Reversal reversal = Reversal.of(before, after);
        if (reversal.equals(Reversal.of(before, before.tournament())) && after.seed() == before.tournament().seed()
                && after.settings().equals(before.tournament().settings()) && after.pairings().size() == reversal.fixtureCount()) {
            return before;
        }
        return write(actor, before, after, note, reversal, reversal.playedAt());
    }

    Event undo(Actor actor, Event current) {
        Reversal reversal = history.reversal(current.id()).orElseThrow(() -> ProblemException.invalid("history.nothingToUndo"));
        return write(actor, current, reversal.applyTo(current.tournament()), Note.of("history.undone"), null, reversal.playedAt());
    }

    /** For a change that cannot be undone. */
    Event note(Actor actor, Event event, Note note) {
        return write(actor, event, event.tournament(), note, null, Map.of());
    }

    private Event write(Actor actor, Event before, Tournament after, Note note, @Nullable Reversal reversal, Map<Integer, Instant> playedAt) {
        Instant now = clock.instant();
        tournaments.save(before, after, fixture -> playedAt.getOrDefault(fixture, now));
        history.add(before.id(), now, actor.name(), note, reversal);
        store.touch(Event.topic(before.id()), TournamentService.ANY_TOURNAMENT);
        return get(before.id());
    }
}
