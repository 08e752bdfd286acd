package org.videau.app.programme;

import org.videau.app.event.EventId;

/** Told, inside the write, of each person who moves up from a waiting list. An Undo may yet take the place back. */
public interface PlaceNews {
    void placeGiven(EventId event, long person);
}
