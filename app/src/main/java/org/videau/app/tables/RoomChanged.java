package org.videau.app.tables;

import org.videau.app.store.Change;

/** The tables have been given out again, as they are after every change to a tournament. */
public record RoomChanged() implements Change {}
