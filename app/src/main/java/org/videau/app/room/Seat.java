package org.videau.app.room;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A match called to a table. */
public record Seat(int table, long event, int fixture, long match, List<Integer> entries, Instant calledAt) {

    public long minutes(Instant now) {
        return Duration.between(calledAt, now).toMinutes();
    }
}
