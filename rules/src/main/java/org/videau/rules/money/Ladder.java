package org.videau.rules.money;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.videau.rules.money.Outlook.Span;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;

/**
 * The paid places of one ranking, among those who are in a pool.
 *
 * @param steady whether its places and their ties are the same whatever the results to come
 */
record Ladder(Flight flight, List<BigDecimal> percentages, List<Rung> rungs, boolean steady) {
    /** So many tied entries, of which some may be {@code known} already. */
    record Rung(int above, int size, List<Entry> known) {}

    /** While groups or a Swiss are played, any place may go to anyone. */
    static Ladder unknown(Flight flight, List<BigDecimal> percentages, long entrants) {
        return new Ladder(
                flight,
                percentages,
                IntStream.range(0, percentages.size())
                        .limit(entrants)
                        .mapToObj(above -> new Rung(above, 1, List.of()))
                        .toList(),
                false);
    }

    /** People stand once, with their best entry. {@code stakes} gives an entry's people who are in the pool. */
    static Ladder of(
            Flight flight,
            List<BigDecimal> percentages,
            Outlook outlook,
            List<Entry> entries,
            Function<Entry, List<Long>> stakes) {
        Map<List<Long>, List<Span>> byPeople =
                entries.stream().collect(groupingBy(stakes, Collectors.mapping(outlook::of, Collectors.toList())));
        boolean allWhoPlayOnAreIn =
                byPeople.getOrDefault(List.of(), List.of()).stream().allMatch(Span::isFixed);
        byPeople.remove(List.of());
        Map<List<Long>, Span> spans = new HashMap<>();
        byPeople.forEach((people, own) -> own.forEach(span -> spans.merge(people, span, Span::betterOf)));

        Set<Long> seen = new HashSet<>();
        List<List<Entry>> paid = new ArrayList<>();
        int placed = 0;
        int rank = 0;
        for (; rank < outlook.order().size() && placed < percentages.size(); rank++) {
            List<Entry> tied = outlook.order().get(rank).stream()
                    .filter(entry -> seen.addAll(stakes.apply(entry)))
                    .toList();
            if (!tied.isEmpty()) {
                paid.add(tied);
            }
            placed += tied.size();
        }
        int firstUnpaid = rank;
        // Then results only swap names between the same places.
        boolean swapsOnly =
                allWhoPlayOnAreIn && byPeople.values().stream().allMatch(own -> standsWithOneEntry(own, firstUnpaid));
        boolean steady =
                outlook.fieldIsKnown() && (swapsOnly || !tiesMayChange(outlook, spans.values(), percentages.size()));
        Predicate<Entry> decided = entry -> {
            List<Long> people = stakes.apply(entry);
            Span own = requireNonNull(spans.get(people));
            // Someone who is alone in a side pool has beaten nobody, and others may yet join it.
            return outlook.fieldIsKnown()
                    && !own.mayStillArrive()
                    && (own.isFixed() || spans.size() > 1)
                    && ((swapsOnly && own.isFixed())
                            || spans.entrySet().stream()
                                    .allMatch(other ->
                                            other.getKey().equals(people) || own.isSettledWith(other.getValue())));
        };
        return new Ladder(flight, percentages, rungs(paid, percentages.size(), steady, decided), steady);
    }

    /** In hundredths of a percent. */
    long weight(Rung rung) {
        return percentages.stream()
                .skip(rung.above())
                .limit(rung.size())
                .mapToLong(share -> share.movePointRight(2).longValueExact())
                .sum();
    }

    /** Its places as the scale has them, whoever ties. Equal shares are rounded alike. */
    List<Shares.Tie> placeByPlace() {
        List<Shares.Tie> runs = new ArrayList<>();
        int filled =
                Math.min(percentages.size(), rungs.stream().mapToInt(Rung::size).sum());
        int start = 0;
        for (int next = 1; next <= filled; next++) {
            if (next == filled || percentages.get(next).compareTo(percentages.get(start)) != 0) {
                runs.add(new Shares.Tie(next - start, weight(new Rung(start, next - start, List.of()))));
                start = next;
            }
        }
        return runs;
    }

    /** A tie that may not happen is not announced. */
    private static List<Rung> rungs(List<List<Entry>> paid, int places, boolean steady, Predicate<Entry> decided) {
        List<Rung> rungs = new ArrayList<>();
        int above = 0;
        for (List<Entry> tied : paid) {
            List<Entry> known = tied.stream().filter(decided).toList();
            if (steady || !known.isEmpty()) {
                rungs.add(new Rung(above, tied.size(), known));
            } else {
                IntStream.range(above, Math.min(places, above + tied.size()))
                        .forEach(place -> rungs.add(new Rung(place, 1, List.of())));
            }
            above += tied.size();
        }
        return rungs;
    }

    /** After a re-buy, whether it is known which entry counts, as far as paid places go. */
    private static boolean standsWithOneEntry(List<Span> own, int firstUnpaid) {
        return own.stream()
                .filter(span -> !span.isFixed())
                .allMatch(playing -> own.stream()
                        .filter(Span::isFixed)
                        .allMatch(out -> out.best() >= firstUnpaid || out.best() > playing.worst()));
    }

    private static boolean tiesMayChange(Outlook outlook, Collection<Span> spans, int places) {
        int lowestPaid = spans.stream()
                .mapToInt(Span::worst)
                .sorted()
                .skip(places - 1L)
                .findFirst()
                .orElse(Outlook.NOWHERE);
        return (lowestPaid == Outlook.NOWHERE && spans.stream().anyMatch(Span::mayStillArrive))
                || IntStream.range(0, outlook.order().size())
                        .filter(rank ->
                                rank <= lowestPaid && outlook.order().get(rank).size() > 1)
                        .mapToObj(rank ->
                                spans.stream().filter(span -> span.covers(rank)).toList())
                        .anyMatch(there -> there.size() > 1 && !there.stream().allMatch(Span::isFixed));
    }
}
