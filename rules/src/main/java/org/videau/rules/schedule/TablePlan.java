package org.videau.rules.schedule;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;

/** Gives out the tables of a room, whatever events its matches belong to. */
public final class TablePlan {
    private TablePlan() {}

    /**
     * The table of each match that can start now. No table gets two matches, and no person two tables.
     *
     * @param waiting in the order in which they should be called
     * @param unavailable the people who are playing or have stepped out
     */
    public static <M> Map<M, Integer> call(
            List<M> waiting, Function<M, List<Long>> people, List<Integer> freeTables, Set<Long> unavailable) {
        Map<M, Integer> calls = new LinkedHashMap<>();
        Set<Long> busy = new HashSet<>(unavailable);
        for (M match : waiting) {
            if (calls.size() < freeTables.size() && Collections.disjoint(busy, people.apply(match))) {
                busy.addAll(people.apply(match));
                calls.put(match, freeTables.get(calls.size()));
            }
        }
        return calls;
    }

    public static List<Long> people(Tournament tournament, Pairing pairing) {
        return pairing.entries().stream()
                .map(entry -> tournament.entry(entry).person())
                .toList();
    }
}
