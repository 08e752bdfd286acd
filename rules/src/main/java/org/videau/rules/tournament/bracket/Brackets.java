package org.videau.rules.tournament.bracket;

import java.util.List;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;

/** Draws a bracket. */
public final class Brackets {
    private Brackets() {}

    /** The tournament with a bracket for these entries, top seed first. */
    public static Tournament draw(Tournament tournament, List<Entry> seeds) {
        Wiring wiring = new Wiring(tournament.fixtures());
        new FlightWiring(wiring, Flight.MAIN, SeedOrder.feeds(seeds)).playOut();
        return tournament.withFixtures(wiring.fixtures());
    }
}
