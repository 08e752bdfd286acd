package org.videau.rules.tournament;

import java.util.Set;

/** Someone who wants to enter. {@code club} may be empty. */
public record Entrant(long person, String name, String club, double rating) {

    public Entry asEntry(int id) {
        return new Entry(id, person, name, club, rating, 0, Entry.Status.ACTIVE, Set.of());
    }
}
