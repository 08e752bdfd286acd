package org.videau.app.record;

import java.time.LocalDate;
import org.videau.app.event.EntryKind;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;
import org.videau.rules.season.Scoring;

/** A table over the finished events between two dates, both included. {@code id} is 0 for a season not saved yet. */
public record Season(SeasonId id, String name, LocalDate firstDay, LocalDate lastDay, Scoring scoring) {

    public Season {
        name = TextLimits.required(name, "field.name");
        if (lastDay.isBefore(firstDay)) {
            throw ProblemException.invalid("season.backwards");
        }
    }

    /** Unless the organiser says otherwise. A team's place says little of each member, so it earns them nothing. */
    boolean counts(LocalDate day, EntryKind kind) {
        return holds(day) && kind != EntryKind.TEAM;
    }

    public boolean holds(LocalDate day) {
        return !day.isBefore(firstDay) && !day.isAfter(lastDay);
    }

    public Season with(Scoring other) {
        return new Season(id, name, firstDay, lastDay, other);
    }
}
