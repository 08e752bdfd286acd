package org.videau.app.timetable;

import org.videau.app.store.Change;

/** A time, a break, the pause or the announcement has been changed, or one of those times has come. */
public record TimetableChanged() implements Change {
    @Override
    public boolean showsEverywhere() {
        return true;
    }
}
