package org.videau.app.selfservice;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.videau.app.tournament.MatchRef;
import org.videau.rules.league.SentResult;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.director.Outcome;

/** A result as one player has sent it. */
public record ResultReport(
        long event,
        int fixture,
        int version,
        int from,
        int winner,
        @Nullable Points score,
        SentResult sent) {

    public MatchRef match() {
        return new MatchRef(event, fixture, version);
    }

    public Outcome outcome() {
        return Outcome.win(winner, score);
    }

    /** A report without a score contradicts no score. */
    boolean agreesWith(ResultReport other) {
        return winner == other.winner && (score == null || other.score == null || score.equals(other.score));
    }

    ResultReport disputed() {
        return with(new SentResult(sent.seen(), true));
    }

    ResultReport seenAt(Instant moment) {
        return with(new SentResult(Optional.of(moment), sent.disputed()));
    }

    ResultReport with(SentResult state) {
        return new ResultReport(event, fixture, version, from, winner, score, state);
    }
}
