package org.videau.app.event;

import java.time.LocalDate;
import org.videau.app.platform.text.TextLimits;

/** What is said of an event besides its settings. */
public record EventDetails(String name, LocalDate date, MatchRules rules, EventKind kind, Pace pace) {
    public EventDetails {
        name = TextLimits.required(name, "field.name");
    }

    public static EventDetails clubNight(String name, LocalDate date) {
        return new EventDetails(name, date, MatchRules.FRENCH_TEXT, new EventKind.ForSingles(true), Pace.ONE_SITTING);
    }

    public EventDetails again(String otherName, LocalDate otherDate) {
        return new EventDetails(otherName, otherDate, rules, kind, pace);
    }

    public boolean rated() {
        return kind.rated();
    }

    public boolean league() {
        return pace == Pace.LEAGUE;
    }

    public EntryKind entryKind() {
        return kind.entries();
    }

    public boolean standalone() {
        return kind instanceof EventKind.SingleMatch;
    }

    public EventDetails with(MatchRules next) {
        return new EventDetails(name, date, next, kind, pace);
    }
}
