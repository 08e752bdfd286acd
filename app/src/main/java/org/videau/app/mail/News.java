package org.videau.app.mail;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;
import org.videau.app.event.EventId;

/**
 * Something that one player is to be told.
 *
 * @param event {@link EventId#NONE} for a link
 * @param detail tells it from other news of its kind; for a link, the language in which it was asked for
 */
public record News(Kind kind, long player, EventId event, String detail) {
    private static final LocalTime MORNING = LocalTime.of(9, 0);

    public enum Kind {
        LINK,
        PLACE,
        RESULT,
        DEADLINE
    }

    /** Found by looking at the events, whereas the others are put in the outbox as they happen. */
    boolean isFound() {
        return kind == Kind.RESULT || kind == Kind.DEADLINE;
    }

    /** The wait leaves time for an Undo, or to confirm a result at the table. A deadline comes near at midnight, and wakes nobody. */
    Instant dueAfter(ZonedDateTime now) {
        return switch (kind) {
            case LINK -> now.toInstant();
            case PLACE -> now.plusMinutes(2).toInstant();
            case RESULT -> now.plusMinutes(10).toInstant();
            case DEADLINE ->
                Collections.max(List.of(
                        now.plusMinutes(10).toInstant(), now.with(MORNING).toInstant()));
        };
    }
}
