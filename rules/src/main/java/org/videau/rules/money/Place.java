package org.videau.rules.money;

import java.util.Optional;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;

/** One paid place, for one entry. It has its {@code winner} once the prize can be paid. */
public record Place(Flight flight, int number, Optional<Entry> winner, long cents) {
    public Optional<Prize> prize() {
        return winner.map(entry -> new Prize(flight, number, entry, cents));
    }
}
