package org.videau.app.season;

import java.time.LocalDate;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Typed;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.EventSummary;

/** The finished events between two dates, both included. {@code id} is 0 for a season not saved yet. */
public record Season(long id, String name, LocalDate firstDay, LocalDate lastDay, Scoring scoring) {

    public Season {
        name = Typed.required(name, "field.name");
        if (lastDay.isBefore(firstDay)) {
            throw ProblemException.invalid("season.backwards");
        }
    }

    boolean includes(EventSummary event) {
        return event.status() == Event.Status.FINISHED
                && !event.date().isBefore(firstDay)
                && !event.date().isAfter(lastDay);
    }
}
