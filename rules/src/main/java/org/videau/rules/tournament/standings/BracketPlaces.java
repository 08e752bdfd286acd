package org.videau.rules.tournament.standings;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;

/**
 * Ranks by how far each entry went: first the flight, then the round. Whoever leaves, or has still to play, is placed
 * as if they lost every match from here on.
 */
final class BracketPlaces {
    private static final Comparator<Finish> BEST_FIRST = comparing(
                    (Finish finish) -> finish.round().flight())
            .thenComparingInt(finish -> -finish.round().number())
            .thenComparing(finish -> !finish.won());

    private final Map<Integer, Pairing> nextForLoser = new HashMap<>();
    private final Map<Integer, Pairing> lastPairing = new HashMap<>();

    private final Map<Integer, Integer> wins = new HashMap<>();
    private final Map<Integer, Integer> losses = new HashMap<>();
    private final Round semiFinals;

    private record Finish(Round round, boolean won) {}

    BracketPlaces(Tournament tournament) {
        semiFinals = new Round(Flight.MAIN, tournament.rounds(Flight.MAIN) - 1);
        for (Pairing pairing : tournament.pairings()) {
            if (pairing.flight().isBracket()) {
                Stream.of(pairing.fixture().a(), pairing.fixture().b())
                        .filter(feed -> feed.kind() == Feed.Kind.LOSER)
                        .forEach(feed -> nextForLoser.put(feed.source(), pairing));
                pairing.entries().forEach(entry -> lastPairing.put(entry, pairing));
                pairing.result()
                        .ifPresent(result -> pairing.entries()
                                .forEach(entry ->
                                        (entry == result.winner() ? wins : losses).merge(entry, 1, Integer::sum)));
            }
        }
    }

    boolean includes(Entry entry) {
        return lastPairing.containsKey(entry.id());
    }

    int wins(Entry entry) {
        return wins.getOrDefault(entry.id(), 0);
    }

    int losses(Entry entry) {
        return losses.getOrDefault(entry.id(), 0);
    }

    List<List<Entry>> rank(List<Entry> entries) {
        return Ties.split(entries, comparing(this::finish, BEST_FIRST));
    }

    private Finish finish(Entry entry) {
        Pairing pairing = requireNonNull(lastPairing.get(entry.id()));
        boolean won = pairing.winner().holds(entry.id());
        while (!won && nextForLoser.containsKey(pairing.id())) {
            pairing = nextForLoser.get(pairing.id());
        }
        return new Finish(pairing.flight() == Flight.THIRD_PLACE ? semiFinals : pairing.round(), won);
    }
}
