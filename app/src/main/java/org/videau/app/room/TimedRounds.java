package org.videau.app.room;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;

/** The rounds that can be given a time. */
public final class TimedRounds {
    /** Enough for a bracket of the largest field. */
    private static final int ROUNDS_OFFERED = 10;

    private TimedRounds() {}

    /** Until a flight is drawn, nobody knows how many rounds it has, or which is its final. */
    public static Stream<Round> of(Tournament tournament) {
        Stream<Flight> flights = Stream.concat(
                        tournament.settings().flights().stream(),
                        tournament.pairings().stream().map(Pairing::flight))
                .distinct();
        return flights.flatMap(flight -> IntStream.rangeClosed(
                        1,
                        flight != Flight.SWISS && tournament.rounds(flight) > 0
                                ? tournament.rounds(flight)
                                : Math.max(ROUNDS_OFFERED, tournament.rounds(flight)))
                .mapToObj(number -> new Round(flight, number)));
    }
}
