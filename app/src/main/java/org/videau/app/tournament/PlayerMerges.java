package org.videau.app.tournament;

import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.videau.app.player.PlayerEvents;
import org.videau.app.problem.ProblemException;

/** Moves a merged player's entries to the record that is kept. */
@Component
class PlayerMerges {
    private final EntryRepository entries;
    private final HistoryRepository history;

    PlayerMerges(EntryRepository entries, HistoryRepository history) {
        this.entries = entries;
        this.history = history;
    }

    @EventListener
    void follow(PlayerEvents.Merged merge) {
        entries.tournamentWithBoth(merge.duplicate(), merge.kept()).ifPresent(name -> {
            throw ProblemException.invalid("player.mergeBothEntered", name);
        });
        entries.reassign(merge.duplicate(), merge.kept());
        // An undo could otherwise bring back an entry of the record that has gone.
        history.forgetSnapshots();
    }
}
