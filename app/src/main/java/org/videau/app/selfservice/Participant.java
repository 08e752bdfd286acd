package org.videau.app.selfservice;

import java.util.List;
import org.videau.app.problem.ProblemException;
import org.videau.app.tournament.MatchRef;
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

    public int opponentIn(Pairing pairing) {
        return pairing.entries().get(1 - pairing.entries().indexOf(entry.id()));
    }

    /** That match, if it is theirs to play and is still as they saw it. */
    Pairing due(MatchRef match) {
        Pairing pairing = event.tournament().pairing(match.fixture());
        if (!pairing.involves(entry.id())) {
            throw new ProblemException(ProblemException.Kind.FORBIDDEN, "me.notYourMatch");
        }
        if (!pairing.isPlayable() || !event.ref(pairing.id()).equals(match)) {
            throw ProblemException.conflict("me.alreadySettled");
        }
        return pairing;
    }
}
