package org.videau.rules.league;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** A result that one player has sent, and that the other has not confirmed. */
public record SentResult(Instant at, boolean disputed) {
    /** When it counts by itself: never if it is disputed, or if the days to dispute it are 0. */
    public Optional<Instant> countsAt(int days) {
        return disputed || days == 0 ? Optional.empty() : Optional.of(at.plus(Duration.ofDays(days)));
    }

    public boolean counts(int days, Instant now) {
        return countsAt(days).filter(due -> !due.isAfter(now)).isPresent();
    }
}
