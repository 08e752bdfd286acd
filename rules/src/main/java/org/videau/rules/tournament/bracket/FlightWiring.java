package org.videau.rules.tournament.bracket;

import java.util.ArrayList;
import java.util.List;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Wiring;

/** Wires one flight round by round, keeping track of who is still in it. */
final class FlightWiring {
    private final Wiring wiring;
    private final Flight flight;
    private final List<List<Feed>> losers = new ArrayList<>();
    private List<Feed> field;

    /** The size of {@code field} must be a power of two. */
    FlightWiring(Wiring wiring, Flight flight, List<Feed> field) {
        this.wiring = wiring;
        this.flight = flight;
        this.field = field;
    }

    FlightWiring playOut() {
        while (field.size() > 1) {
            playRound();
        }
        return this;
    }

    /** The losers of each round so far, top of the bracket first. */
    List<List<Feed>> losers() {
        return losers;
    }

    private void playRound() {
        Round round = new Round(flight, losers.size() + 1);
        List<Integer> fixtures = new ArrayList<>();
        for (int line = 0; line < field.size(); line += 2) {
            fixtures.add(wiring.add(round, 0, field.get(line), field.get(line + 1)));
        }
        field = fixtures.stream().map(Feed::winnerOf).toList();
        losers.add(fixtures.stream().map(Feed::loserOf).toList());
    }
}
