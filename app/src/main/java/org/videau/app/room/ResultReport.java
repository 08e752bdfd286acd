package org.videau.app.room;

import org.videau.app.tournament.MatchRef;
import org.jspecify.annotations.Nullable;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.Points;

/** A result as one player has sent it. */
public record Report(long event, int fixture, int version, int from, int winner, @Nullable Points score) {

    public MatchRef match() {
        return new MatchRef(event, fixture, version);
    }

    public Outcome outcome() {
        return Outcome.win(winner, score);
    }

    /** A report without a score contradicts no score. */
    boolean agreesWith(Report other) {
        return winner == other.winner && (score == null || other.score == null || score.equals(other.score));
    }
}
