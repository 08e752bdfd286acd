package org.videau.rules.league;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * A result that one player has sent, and that the other has not confirmed.
 *
 * @param seen since when the other has been able to dispute it; empty until they are shown it
 */
public record SentResult(Optional<Instant> seen, boolean disputed) {
    /** When it counts by itself: never if it is disputed or has not been seen, or if the days to dispute it are 0. */
    public Optional<Instant> countsAt(int days) {
        return seen.filter(any -> !disputed && days > 0).map(at -> at.plus(Duration.ofDays(days)));
    }

    public boolean counts(int days, Instant now) {
        return countsAt(days).filter(due -> !due.isAfter(now)).isPresent();
    }
}
