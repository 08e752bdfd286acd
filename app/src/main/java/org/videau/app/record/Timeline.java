package org.videau.app.record;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists of matches, merged in the order in which they were played. */
record Timeline(List<List<DatedMatch>> parts, List<DatedMatch> inOrder) {
    static final Timeline EMPTY = new Timeline(List.of(), List.of());

    /** Only the parts that are new objects are looked into, and only the matches from the first that differs are sorted again. */
    Timeline of(List<List<DatedMatch>> next) {
        Set<DatedMatch> before = matchesOf(parts, next);
        Set<DatedMatch> after = matchesOf(next, parts);
        List<DatedMatch> added = after.stream().filter(not(before::contains)).toList();
        before.removeAll(after);
        int kept = Stream.concat(before.stream(), added.stream())
                .min(DatedMatch.IN_ORDER_PLAYED)
                .map(first -> Collections.binarySearch(inOrder, first, DatedMatch.IN_ORDER_PLAYED))
                .map(place -> place < 0 ? -place - 1 : place)
                .orElse(inOrder.size());
        List<DatedMatch> merged = new ArrayList<>(inOrder);
        List<DatedMatch> rest = merged.subList(kept, merged.size());
        rest.removeIf(before::contains);
        rest.addAll(added);
        rest.sort(DatedMatch.IN_ORDER_PLAYED);
        return new Timeline(next, Collections.unmodifiableList(merged));
    }

    private static Set<DatedMatch> matchesOf(List<List<DatedMatch>> these, List<List<DatedMatch>> butNot) {
        Set<List<DatedMatch>> same = Collections.newSetFromMap(new IdentityHashMap<>());
        same.addAll(butNot);
        return these.stream()
                .filter(not(same::contains))
                .flatMap(List::stream)
                .collect(Collectors.toCollection(HashSet::new));
    }
}
