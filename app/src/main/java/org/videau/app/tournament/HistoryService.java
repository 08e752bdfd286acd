package org.videau.app.tournament;

import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.videau.app.access.Actor;
import org.videau.app.access.Gate;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.app.player.PlayerService;
import org.videau.app.store.Store;

/** What has happened to a tournament, and taking back the last change. */
@Service
public class HistoryService {
    private static final Set<String> RESULT_NOTES = Set.of(
            "history.result", "history.corrected", "history.cleared", "history.forfeit", "history.doubleForfeit");

    private final Store store;
    private final Gate gate;
    private final Ledger ledger;
    private final HistoryRepository history;
    private final PlayerService players;

    HistoryService(Store store, Gate gate, Ledger ledger, HistoryRepository history, PlayerService players) {
        this.store = store;
        this.gate = gate;
        this.ledger = ledger;
        this.history = history;
        this.players = players;
    }

    /** For staff only: the authors are the names that they sign in with. */
    public List<HistoryLine> newestFirst(Actor actor, long id) {
        gate.require(actor, Right.SCORE);
        return history.newestFirst(id).stream()
                .map(line -> new HistoryLine(
                        line.at(),
                        line.author(),
                        line.note().phrase(player -> players.get(player).name()),
                        line.undoable()))
                .toList();
    }

    /** Takes back the change that led to {@code seen}, unless another has followed it. */
    public Event undo(Actor actor, Event seen) {
        return store.write(actor, Right.SCORE, () -> {
            Event current = ledger.get(seen.id());
            if (current.version() != seen.version()) {
                throw ProblemException.conflict("history.notLast");
            }
            if (!RESULT_NOTES.contains(
                    history.newestFirst(seen.id()).get(0).note().key())) {
                gate.require(actor, Right.ORGANISE);
            }
            return ledger.undo(actor, current);
        });
    }
}
