package org.videau.rules.tournament.standings;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;

/** Entries from the first place down, with those who are tied together. */
public final class FlightPlaces {
    private FlightPlaces() {}

    public static List<List<Entry>> overall(Tournament tournament) {
        return List.copyOf(Standings.of(tournament).stream()
                .collect(groupingBy(
                        Standing::rank, LinkedHashMap::new, Collectors.mapping(Standing::entry, Collectors.toList())))
                .values());
    }

    /** By how far they went in that flight, whatever they did afterwards. A flight in which nobody won a match has no places,
     * unless they qualified for it. */
    public static List<List<Entry>> of(Tournament tournament, Flight flight) {
        if (isOverall(tournament, flight)) {
            return tournament.settings().cut().restToConsolation() && tournament.rounds(flight) > 0
                    ? amongThoseOfTheMain(tournament)
                    : overall(tournament);
        }
        List<Pairing> matches = tournament.pairings(flight);
        boolean wonByQualifying = flight == Flight.MAIN && tournament.settings().hasCut();
        if (!wonByQualifying
                && matches.stream()
                        .flatMap(pairing -> pairing.result().stream())
                        .allMatch(result -> result.winner() == Result.NOBODY)) {
            return List.of();
        }
        Map<Integer, Integer> reached = new TreeMap<>();
        for (Pairing pairing : matches) {
            pairing.entries()
                    .forEach(entry -> reached.put(
                            entry, pairing.round().number() + (pairing.winner().holds(entry) ? 1 : 0)));
        }
        return List.copyOf(reached.entrySet().stream()
                .collect(groupingBy(
                        entry -> -entry.getValue(),
                        TreeMap::new,
                        Collectors.mapping(entry -> tournament.entry(entry.getKey()), Collectors.toList())))
                .values());
    }

    private static List<List<Entry>> amongThoseOfTheMain(Tournament tournament) {
        Set<Integer> qualified = tournament.pairings(Flight.MAIN).stream()
                .flatMap(pairing -> pairing.entries().stream())
                .collect(toSet());
        return overall(tournament).stream()
                .map(tied -> tied.stream()
                        .filter(entry -> qualified.contains(entry.id()))
                        .toList())
                .filter(tied -> !tied.isEmpty())
                .toList();
    }

    /** Whether the flight's places are those of the standings: a main is ranked apart only if its losers play on for other prizes. */
    public static boolean isOverall(Tournament tournament, Flight flight) {
        boolean losersDrop = tournament
                        .settings()
                        .bracket()
                        .filter(Stage.Consolation.class::isInstance)
                        .isPresent()
                || tournament.pairings().stream()
                        .filter(pairing -> pairing.flight().compareTo(Flight.CONSOLATION) >= 0)
                        .flatMap(pairing -> Stream.of(
                                pairing.fixture().a(), pairing.fixture().b()))
                        .anyMatch(feed -> isFromAMatch(feed)
                                && tournament.pairing(feed.source()).flight() == Flight.MAIN);
        return flight == Flight.MAIN
                && (!losersDrop || tournament.rounds(Flight.MAIN) == 0 || tournament.rounds(Flight.FINAL) > 0);
    }

    /** Whether its source is a fixture. */
    public static boolean isFromAMatch(Feed feed) {
        return feed.kind() != Feed.Kind.NOBODY && feed.kind() != Feed.Kind.ENTRY;
    }
}
