package org.videau.app.mail;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** A mail that waits, has gone or has failed. {@code due} is its next attempt, or its last. */
public record OutboxLine(
        long id, News news, State state, Optional<Trouble> trouble, int attempts, Instant made, Instant due) {
    private static final Duration GIVEN_UP_AFTER = Duration.ofDays(3);
    private static final long LONGEST_WAIT_MINUTES = 120;

    /** In the order in which the organiser sees them. */
    public enum State {
        FAILED,
        WAITING,
        SENDING,
        SENT,
        CANCELLED
    }

    /** Whether it is still owed, and has surely not gone. */
    boolean isOwed() {
        return state == State.WAITING || (state == State.FAILED && !trouble.equals(Optional.of(Trouble.UNSURE)));
    }

    OutboxLine as(State next, Instant now) {
        return new OutboxLine(id, news, next, Optional.empty(), attempts, made, now);
    }

    OutboxLine afresh(Instant now) {
        return new OutboxLine(id, news, State.WAITING, Optional.empty(), 0, now, now);
    }

    /** Each wait is twice the last. */
    OutboxLine failed(Trouble why, Instant now) {
        boolean again = why.mayPass() && now.isBefore(made.plus(GIVEN_UP_AFTER));
        Duration wait = Duration.ofMinutes(Math.min(1L << Math.min(attempts, 10), LONGEST_WAIT_MINUTES));
        return new OutboxLine(
                id,
                news,
                again ? State.WAITING : State.FAILED,
                Optional.of(why),
                attempts + 1,
                made,
                again ? now.plus(wait) : now);
    }
}
