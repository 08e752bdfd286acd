package org.videau.app.selfservice;

import java.util.List;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Pairing;

/** A person's entry, in its tournament as it is now. */
public record Participant(StoredTournament event, Entry entry) {

    /** The matches that the player could play now, the most pressing first. */
    public List<Pairing> playable() {
        return event.tournament().pairings().stream()
                .filter(pairing -> pairing.isPlayable() && pairing.involves(entry.id()))
                .toList();
    }
}
