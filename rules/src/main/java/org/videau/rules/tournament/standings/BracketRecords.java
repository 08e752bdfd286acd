package org.videau.rules.tournament.standings;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;

/** Who reached the bracket, and what they won and lost there. */
final class BracketRecords {
    private final Set<Integer> reached = new HashSet<>();
    private final Map<Integer, Integer> wins = new HashMap<>();
    private final Map<Integer, Integer> losses = new HashMap<>();

    BracketRecords(Tournament tournament) {
        for (Pairing pairing : tournament.pairings()) {
            if (pairing.flight().isBracket()) {
                reached.addAll(pairing.entries());
                pairing.result()
                        .ifPresent(result -> pairing.entries()
                                .forEach(entry ->
                                        (entry == result.winner() ? wins : losses).merge(entry, 1, Integer::sum)));
            }
        }
    }

    boolean includes(Entry entry) {
        return reached.contains(entry.id());
    }

    int wins(Entry entry) {
        return wins.getOrDefault(entry.id(), 0);
    }

    int losses(Entry entry) {
        return losses.getOrDefault(entry.id(), 0);
    }
}
