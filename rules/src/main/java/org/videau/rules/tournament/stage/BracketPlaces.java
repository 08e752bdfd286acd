package org.videau.rules.tournament.stage;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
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
final class BracketPlaces implements Comparator<Entry> {
    private static final Comparator<Finish> BEST_FIRST = comparing(
                    (Finish finish) -> finish.round().flight())
            .thenComparingInt(finish -> -finish.round().number())
            .thenComparing(finish -> !finish.won());

    private final Map<Integer, Pairing> nextForLoser = new HashMap<>();
    private final Map<Integer, Pairing> lastPairing = new HashMap<>();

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
            }
        }
    }

    @Override
    public int compare(Entry one, Entry other) {
        return BEST_FIRST.compare(finish(one), finish(other));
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
