package org.videau.app.tournament;

import org.videau.app.access.Actor;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.director.Entries;
import java.util.List;
import java.util.Objects;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.access.Right;
import org.springframework.stereotype.Service;
import org.videau.app.store.Store;
import org.videau.rules.tournament.Tournament;

/** Who plays in a tournament. */
@Service
public class EntryService {
    private final Store store;
    private final Ledger ledger;
    private final PlayerService players;

    EntryService(Store store, Ledger ledger, PlayerService players) {
        this.store = store;
        this.ledger = ledger;
        this.players = players;
    }

    /** Adds the new players to the club and enters them all, or does nothing. */
    public Event enterAll(Actor actor, long id, List<PlayerDraft> roster) {
        return store.write(actor, Right.ORGANISE, () -> enter(actor, id, players.findOrAdd(actor, roster)));
    }

    public Event enter(Actor actor, long id, List<Player> entering) {
        Note note = entering.size() == 1
                ? new Note("history.entered", List.of(entering.get(0).id()), List.of())
                : Note.of("history.enteredMany", entering.size());
        return ledger.change(actor, id, tournament -> Entries.enter(tournament, entering.stream().map(this::entrant).toList()), after -> note);
    }

    public Event remove(Actor actor, long id, int entry) {
        return store.write(actor, Right.ORGANISE, () -> {
            Note note = Note.of("history.removed").about(ledger.get(id).tournament(), List.of(entry));
            return ledger.change(actor, id, tournament -> Entries.remove(tournament, entry), after -> note);
        });
    }

    public Event seed(Actor actor, long id, int entry, int seed) {
        return ledger.change(actor, id, tournament -> Entries.seed(tournament, entry, seed), after -> Note.of("history.seeded", seed).about(after, List.of(entry)));
    }

    Tournament withCurrentRatings(Tournament tournament) {
        return tournament.withEntries(tournament.entries().stream()
                .map(entry -> entry.seeded(entrant(players.get(entry.person())).rating(), entry.seed()))
                .toList());
    }

    private Entrant entrant(Player player) {
        return new Entrant(player.id(), player.name(), player.club(), Objects.requireNonNullElse(player.startingRating(), 1500.0));
    }
}
