package org.videau.app.play.study;

import java.util.List;
import java.util.Optional;
import org.videau.app.event.FixtureId;
import org.videau.rules.transcript.ScoreSheet;

/**
 * A match that is being typed in. Its id is the secret that opens it.
 *
 * @param names White's first. Those of a club's match are not stored
 * @param match the club's, if it is to be attached to one
 * @param entries who was in that match
 * @param owner the player whose link began it
 */
public record Recording(
        String id,
        List<String> names,
        Optional<FixtureId> match,
        String entries,
        Optional<Long> owner,
        ScoreSheet sheet) {
    public Recording with(ScoreSheet next) {
        return new Recording(id, names, match, entries, owner, next);
    }
}
