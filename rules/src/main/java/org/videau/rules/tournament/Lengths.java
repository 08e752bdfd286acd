package org.videau.rules.tournament;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.videau.rules.RefusedException;

/**
 * Match lengths: one for the tournament, unless a flight has its own, unless a round has its own.
 *
 * @param crowded the length that the draw gives to rounds of the main with more than 16 players, or 0 for no change
 * @param fromFinal of a flight's last rounds, the final first, which can be told before the field is known
 */
public record Lengths(
        int usual,
        Map<Flight, Integer> flights,
        Map<Flight, Map<Integer, Integer>> rounds,
        int crowded,
        Map<Flight, List<Integer>> fromFinal) {
    public static final int MAX = 99;

    public Lengths {
        flights = Map.copyOf(flights);
        rounds = Map.copyOf(rounds);
        fromFinal = Map.copyOf(fromFinal);
        check(usual);
        fromFinal.values().forEach(last -> last.forEach(Lengths::check));
        check(crowded == 0 ? usual : crowded);
        flights.values().forEach(Lengths::check);
        rounds.values().forEach(flight -> flight.values().forEach(Lengths::check));
    }

    public static Lengths all(int points) {
        return new Lengths(points, Map.of(Flight.PLAY_OFF, 1), Map.of(), 0, Map.of());
    }

    private static void check(int points) {
        if (points < 1 || points > MAX) {
            throw new RefusedException("length.range", points, MAX);
        }
    }

    /** In a flight whose final is {@code lastRound}. */
    int of(Round round, int lastRound) {
        Integer own = rounds.getOrDefault(round.flight(), Map.of()).get(round.number());
        if (own != null) {
            return own;
        }
        return isCountedBack(round, lastRound)
                ? fromFinal(round.flight()).get(lastRound - round.number())
                : flights.getOrDefault(round.flight(), usual);
    }

    public List<Integer> fromFinal(Flight flight) {
        return fromFinal.getOrDefault(flight, List.of());
    }

    public boolean isCountedBack(Round round, int lastRound) {
        return round.number() <= lastRound
                && lastRound - round.number() < fromFinal(round.flight()).size();
    }

    public Lengths withFromFinal(Flight flight, List<Integer> last) {
        Map<Flight, List<Integer>> next = new HashMap<>(fromFinal);
        next.put(flight, List.copyOf(last));
        next.values().removeIf(List::isEmpty);
        return new Lengths(usual, flights, rounds, crowded, next);
    }

    public Lengths withRoundsOf(Lengths other) {
        return new Lengths(usual, flights, other.rounds, crowded, fromFinal);
    }

    public Lengths with(Flight flight, int points) {
        Map<Flight, Integer> next = new HashMap<>(flights);
        next.put(flight, points);
        return new Lengths(usual, next, rounds, crowded, fromFinal);
    }

    public Lengths with(Round round, int points) {
        Map<Integer, Integer> flight = new HashMap<>(rounds.getOrDefault(round.flight(), Map.of()));
        flight.put(round.number(), points);
        Map<Flight, Map<Integer, Integer>> next = new HashMap<>(rounds);
        next.put(round.flight(), Map.copyOf(flight));
        return new Lengths(usual, flights, next, crowded, fromFinal);
    }

    public Lengths whenCrowded(int points) {
        return new Lengths(usual, flights, rounds, points, fromFinal);
    }
}
