package org.videau.rules.season;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.rules.text.Names;

/**
 * How an event earns season points.
 *
 * @param places the points for rank 1, rank 2 and so on in the whole event
 * @param bestEvents how many of a player's events count, or 0 for all
 * @param rebuysInField whether a re-buy makes the field one larger
 * @param decimals to how many each event's points are rounded, or null to leave them
 */
public record Scoring(
        List<BigDecimal> places,
        BigDecimal perWin,
        BigDecimal perEvent,
        int bestEvents,
        PlaceScoring forPlaces,
        MatchScoring forMatches,
        boolean rebuysInField,
        @Nullable Integer decimals) {
    public static final Scoring USUAL = plain(List.of(10, 7, 5, 3), 1, 1, 0);

    /** A scoring that was stored by an earlier version has only its first four components. */
    public Scoring {
        places = Decimals.tidy(places);
        perWin = Decimals.tidy(perWin);
        perEvent = Decimals.tidy(perEvent);
        forPlaces = requireNonNullElse(forPlaces, PlaceScoring.PLAIN);
        forMatches = requireNonNullElse(forMatches, MatchScoring.PLAIN);
    }

    public static Scoring plain(List<Integer> places, int perWin, int perEvent, int bestEvents) {
        return new Scoring(
                places.stream().map(BigDecimal::valueOf).toList(),
                BigDecimal.valueOf(perWin),
                BigDecimal.valueOf(perEvent),
                bestEvents,
                PlaceScoring.PLAIN,
                MatchScoring.PLAIN,
                false,
                null);
    }

    /** Best first. Those with as many points share a rank, and are listed by name. An event that is not in {@code weights} weighs 1. */
    public List<SeasonLine> table(List<Finish> finishes, Map<Long, BigDecimal> weights, LongFunction<String> names) {
        Map<Long, Map<Long, Earning>> earned = new TreeMap<>();
        finishes.forEach(finish -> earned.computeIfAbsent(finish.person(), none -> new LinkedHashMap<>())
                .put(
                        finish.event().id(),
                        earning(finish, weights.getOrDefault(finish.event().id(), BigDecimal.ONE))));
        List<SeasonLine> table = new ArrayList<>();
        earned.forEach((person, own) -> table.add(line(person, names.apply(person), own)));
        table.sort(comparing(SeasonLine::points).reversed().thenComparing(SeasonLine::name, Names.ORDER));
        for (int above = 0; above < table.size(); above++) {
            SeasonLine line = table.get(above);
            boolean tied = above > 0 && table.get(above - 1).points().compareTo(line.points()) == 0;
            table.set(above, line.ranked(tied ? table.get(above - 1).rank() : above + 1));
        }
        return List.copyOf(table);
    }

    public Earning earning(Finish finish, BigDecimal weight) {
        int field = rebuysInField ? finish.event().entries() : finish.event().field();
        List<Item> items = Stream.of(
                        forPlaces.items(finish, places, field),
                        forMatches.items(finish, perWin, field),
                        Stream.of(new Item(Item.Kind.TAKING_PART, null, 0, 0, 1, perEvent, Factor.NONE, 1)))
                .flatMap(some -> some)
                .filter(item -> item.value().signum() != 0)
                .toList();
        return Earning.of(finish.event(), items, weight, requireNonNullElse(decimals, Decimals.MOST));
    }

    private SeasonLine line(long person, String name, Map<Long, Earning> earned) {
        List<Earning> counted = earned.values().stream()
                .sorted(comparing(Earning::points).reversed())
                .limit(bestEvents == 0 ? earned.size() : bestEvents)
                .toList();
        return new SeasonLine(
                0,
                person,
                name,
                Decimals.sum(counted.stream().map(Earning::points)),
                earned,
                counted.stream().map(earning -> earning.event().id()).collect(toSet()));
    }
}
