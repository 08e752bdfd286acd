package org.videau.app.tournament;

import org.videau.app.access.Actor;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Lengths;
import java.util.List;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.videau.rules.tournament.director.Outcome;
import org.videau.app.player.Player;
import org.videau.rules.tournament.Points;
import org.videau.app.access.Right;
import org.springframework.stereotype.Service;
import org.videau.rules.tournament.Settings;
import org.videau.app.store.Store;

/** Several steps in one, for what a club does every week. */
@Service
public class ShortcutService {
    private final Store store;
    private final TournamentService tournaments;
    private final EntryService entries;
    private final ResultService results;

    ShortcutService(Store store, TournamentService tournaments, EntryService entries, ResultService results) {
        this.store = store;
        this.tournaments = tournaments;
        this.entries = entries;
        this.results = results;
    }

    /** A new tournament with the settings of an earlier one. The lengths of single rounds belonged to that field, and stay behind. */
    public Event repeat(Actor actor, long model, String name, LocalDate date, List<Player> players) {
        return store.write(actor, Right.ORGANISE, () -> {
            Event last = tournaments.get(model);
            Settings settings = last.tournament().settings();
            Lengths lengths = settings.lengths();
            Event created = tournaments.create(actor, new Event.Details(name, date, last.details().rules(), false),
                    settings.with(new Lengths(lengths.usual(), lengths.flights(), Map.of(), lengths.crowded())));
            return entries.enter(actor, created.id(), players);
        });
    }

    /** A rated match outside any event. It is a tournament of two, so it has a history and can be corrected like any other. */
    public Event recordStandalone(Actor actor, Event.Details details, Player winner, Player loser, int length, @Nullable Points winnerFirst) {
        return store.write(actor, Right.ORGANISE, () -> {
            long id = tournaments.create(actor, details, Format.KNOCKOUT.settings(length)).id();
            entries.enter(actor, id, List.of(winner, loser));
            Event drawn = tournaments.draw(actor, id);
            int entry = drawn.tournament().entries().get(0).id();
            Points score = winnerFirst == null || drawn.tournament().pairing(1).a().holds(entry) ? winnerFirst : winnerFirst.swapped();
            return results.record(actor, drawn.ref(1), Outcome.win(entry, score));
        });
    }
}
