package org.videau.app.festival;

import org.videau.app.store.Change;

/** A festival has been made, changed or deleted, or an event has joined or left one. */
public record FestivalsChanged() implements Change {
    @Override
    public boolean showsEverywhere() {
        return true;
    }
}
