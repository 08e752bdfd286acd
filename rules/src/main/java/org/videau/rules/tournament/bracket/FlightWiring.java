package org.videau.rules.tournament.bracket;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Wiring;

/** Wires one flight round by round, keeping track of who is still in it. */
final class FlightWiring {
    private final Wiring wiring;
    private final Flight flight;
    private List<Feed> field;
    private int rounds;

    /** With {@code field} left after so many rounds. */
    FlightWiring(Wiring wiring, Flight flight, List<Feed> field, int rounds) {
        this.wiring = wiring;
        this.flight = flight;
        this.field = field;
        this.rounds = rounds;
    }

    /** Wires a flight down to its winner. A single wave makes a plain knockout, and none makes nothing. */
    static void wire(Wiring wiring, Flight flight, List<List<Feed>> waves) {
        if (!waves.isEmpty()) {
            wire(wiring, flight, waves, 1);
        }
    }

    /**
     * Wires a flight that players join in waves, and gives its survivors. Each wave's size is a power of two, and none is
     * larger than the one before. If several survive, nobody leaves the half that they came in.
     */
    static List<Feed> wire(Wiring wiring, Flight flight, List<List<Feed>> waves, int survivors) {
        FlightWiring wired = new FlightWiring(wiring, flight, waves.get(0), 0);
        for (int wave = 1; wave < waves.size(); wave++) {
            wired.reduceTo(waves.get(wave).size());
            wired.meet(crossed(waves.get(wave), wave, Math.min(2, survivors)));
        }
        return wired.reduceTo(survivors);
    }

    /** Each wave comes in a different order, which keeps those who have just met apart for as long as possible. */
    private static List<Feed> crossed(List<Feed> wave, int number, int parts) {
        List<Feed> order = new ArrayList<>(wave);
        int size = order.size() / parts;
        for (int start = 0; start < order.size(); start += size) {
            List<Feed> part = order.subList(start, start + size);
            if (number % 2 == 1) {
                Collections.reverse(part);
            }
            if (number % 4 >= 2) {
                Collections.rotate(part, size / 2);
            }
        }
        return order;
    }

    private void meet(List<Feed> newcomers) {
        List<Feed> together = new ArrayList<>();
        for (int line = 0; line < field.size(); line++) {
            together.addAll(List.of(field.get(line), newcomers.get(line)));
        }
        field = together;
        reduceTo(newcomers.size());
    }

    List<Feed> reduceTo(int size) {
        while (field.size() > size) {
            Round round = new Round(flight, ++rounds);
            List<Feed> winners = new ArrayList<>();
            for (int line = 0; line < field.size(); line += 2) {
                winners.add(Feed.winnerOf(wiring.add(round, 0, field.get(line), field.get(line + 1))));
            }
            field = winners;
        }
        return field;
    }
}
