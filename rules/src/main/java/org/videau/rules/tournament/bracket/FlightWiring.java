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

    private FlightWiring(Wiring wiring, Flight flight, List<Feed> field) {
        this.wiring = wiring;
        this.flight = flight;
        this.field = field;
    }

    /**
     * Wires a flight that players join in waves, and gives its winner. Each wave's size is a power of two, and none is
     * larger than the one before. A single wave makes a plain knockout.
     */
    static Feed wire(Wiring wiring, Flight flight, List<List<Feed>> waves) {
        FlightWiring wired = new FlightWiring(wiring, flight, waves.get(0));
        for (int wave = 1; wave < waves.size(); wave++) {
            wired.reduceTo(waves.get(wave).size());
            wired.meet(crossed(waves.get(wave), wave));
        }
        wired.reduceTo(1);
        return wired.field.get(0);
    }

    /** Each wave comes in a different order, which keeps those who have just met apart for as long as possible. */
    private static List<Feed> crossed(List<Feed> wave, int number) {
        List<Feed> order = new ArrayList<>(wave);
        if (number % 2 == 1) {
            Collections.reverse(order);
        }
        if (number % 4 >= 2) {
            Collections.rotate(order, order.size() / 2);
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

    private void reduceTo(int size) {
        while (field.size() > size) {
            Round round = new Round(flight, ++rounds);
            List<Feed> winners = new ArrayList<>();
            for (int line = 0; line < field.size(); line += 2) {
                winners.add(Feed.winnerOf(wiring.add(round, 0, field.get(line), field.get(line + 1))));
            }
            field = winners;
        }
    }
}
