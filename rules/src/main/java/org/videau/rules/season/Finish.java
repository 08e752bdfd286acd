package org.videau.rules.season;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Translatable;
import org.videau.rules.tournament.Flight;

/** How a person did in one event. With a re-buy, the better entry gives each place and both give their matches. */
public record Finish(Event event, long person, List<Place> places, List<Matches> matches) {
    /**
     * What a scoring needs to know of an event.
     *
     * @param field its players, pairs or teams, each once
     * @param entries the same, with their re-buys
     * @param length its usual match length
     * @param flights what it calls each of its flights
     */
    public record Event(long id, int field, int entries, int length, Map<Flight, Translatable> flights) {}

    /**
     * A place in a flight.
     *
     * @param flight null for the place in the whole event
     * @param tied how many hold it, this one included
     */
    public record Place(@Nullable Flight flight, int rank, int tied) {}

    /** Those of one flight and length that ended in the same way. A defeat by forfeit is not among them. */
    public record Matches(Flight flight, int length, End end, int count) {}

    public enum End {
        WON,
        WON_BY_FORFEIT,
        BYE,
        LOST
    }

    /** In the whole event. */
    public int rank() {
        return places.get(0).rank();
    }

    /** As the standings count them: with forfeits, and without byes. */
    public int wins() {
        return matches.stream()
                .filter(some -> some.end() == End.WON || some.end() == End.WON_BY_FORFEIT)
                .mapToInt(Matches::count)
                .sum();
    }
}
