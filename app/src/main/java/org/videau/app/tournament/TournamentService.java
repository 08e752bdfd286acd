package org.videau.app.tournament;

import org.videau.app.access.Actor;
import java.util.List;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.rules.tournament.director.Rounds;
import org.videau.app.access.Secrets;
import org.springframework.stereotype.Service;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.director.Setup;
import org.videau.app.store.Store;
import org.videau.app.store.Topic;
import org.videau.rules.tournament.Tournament;

/** Creating a tournament, setting it up and moving it on. */
@Service
public class TournamentService {
    public static final Topic ANY_TOURNAMENT = Topic.of("tournaments");

    private final Store store;
    private final Ledger ledger;
    private final TournamentRepository tournaments;
    private final EntryService entries;

    private record Summaries(List<EventSummary> all) {}

    TournamentService(Store store, Ledger ledger, TournamentRepository tournaments, EntryService entries) {
        this.store = store;
        this.ledger = ledger;
        this.tournaments = tournaments;
        this.entries = entries;
    }

    /** Latest first. */
    public List<EventSummary> all() {
        return store.cached(ANY_TOURNAMENT, Summaries.class, () -> new Summaries(tournaments.summaries())).all();
    }

    public Event get(long id) {
        return ledger.get(id);
    }

    public Event create(Actor actor, Event.Details details, Settings settings) {
        return store.write(actor, Right.ORGANISE, () -> {
            long id = tournaments.add(details, Tournament.create(settings, Secrets.seed()));
            store.touch(Event.topic(id));
            return ledger.note(actor, get(id), Note.of("history.created"));
        });
    }

    public Event update(Actor actor, long id, Event.Details details, Settings settings) {
        return store.write(actor, Right.ORGANISE, () -> {
            Event event = ledger.change(actor, id, tournament -> Setup.change(tournament, settings), after -> Note.of("history.settings"));
            if (details.equals(event.details())) {
                return event;
            }
            tournaments.save(id, details);
            return ledger.note(actor, event, Note.of("history.details"));
        });
    }

    /** Asking again for a draw that has been made changes nothing. */
    public Event draw(Actor actor, long id) {
        return ledger.change(actor, id,
                tournament -> tournament.isDrawn() ? tournament : Rounds.draw(entries.withCurrentRatings(tournament)),
                after -> Note.of("history.drawn", after.seed()));
    }

    /** Only a tournament without a result can go. */
    public void delete(Actor actor, long id) {
        store.run(actor, Right.ORGANISE, () -> {
            if (get(id).tournament().pairings().stream().anyMatch(pairing -> pairing.result().isPresent())) {
                throw ProblemException.invalid("tournament.hasResults");
            }
            tournaments.delete(id);
            store.touch(Event.topic(id), ANY_TOURNAMENT);
        });
    }
}
