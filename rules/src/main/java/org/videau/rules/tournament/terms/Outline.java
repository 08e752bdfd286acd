package org.videau.rules.tournament.terms;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.videau.rules.schedule.Evening;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Teams;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Rounds;

/**
 * What a format comes to for a field in which nobody is absent. Where numbers depend on results, they are those of one way it can go.
 *
 * @param guaranteed the matches that everyone plays, whatever the results
 * @param minutes to plan on, with a table for every match
 */
public record Outline(List<Part> parts, int guaranteed, long minutes) {
    /** Beyond this it takes too long to follow a form as it is filled in. */
    public static final int MOST_PLAYERS = 256;

    /**
     * One flight of the diagram.
     *
     * @param lengths of each round in which a match is played
     * @param from how many come from each other flight
     */
    public record Part(Flight flight, int players, List<Integer> lengths, Map<Flight, Integer> from) {}

    /** Refused if the field cannot play that format. */
    public static Outline of(Settings settings, int players) {
        Tournament entered = Entries.enter(
                Tournament.create(settings.with(Teams.NONE), 0),
                IntStream.rangeClosed(1, players)
                        .mapToObj(person -> new Entrant(person, "", "", 0))
                        .toList());
        Evening evening = Evening.play(Rounds.draw(entered), players, new Underdogs());
        return new Outline(partsOf(evening.end()), Guarantee.of(evening.end()), Math.round(evening.minutes()));
    }

    /** Of a tournament that is over. */
    public static List<Part> partsOf(Tournament tournament) {
        Map<Integer, Flight> lastSeen = new HashMap<>();
        List<Part> parts = new ArrayList<>();
        for (Flight flight : tournament.settings().flights()) {
            List<Pairing> pairings = tournament.pairings(flight);
            Set<Integer> players = pairings.stream()
                    .flatMap(pairing -> pairing.entries().stream())
                    .collect(toSet());
            Map<Flight, Integer> from = new TreeMap<>();
            players.forEach(entry -> Optional.ofNullable(lastSeen.put(entry, flight))
                    .ifPresent(earlier -> from.merge(earlier, 1, Integer::sum)));
            parts.add(new Part(
                    flight,
                    players.size(),
                    pairings.stream()
                            .filter(pairing -> pairing.result().isPresent())
                            .map(Pairing::round)
                            .distinct()
                            .map(tournament::length)
                            .toList(),
                    from));
        }
        return parts;
    }

    /** The second-named always wins, which brings on every second final, and drops everyone who had a bye. */
    private static final class Underdogs implements Evening.Model {
        @Override
        public double minutes(Tournament tournament, Pairing pairing) {
            return Evening.PLANNED_MINUTES_PER_POINT * tournament.length(pairing);
        }

        @Override
        public int winner(Tournament tournament, Pairing pairing) {
            return pairing.entries().get(1);
        }
    }
}
