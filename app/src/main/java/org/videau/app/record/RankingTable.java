package org.videau.app.record;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.app.people.Player;
import org.videau.rules.text.Names;

/** The ranking, best first. Movement is counted from just before {@code since}, the first match of the latest event. */
public record RankingTable(List<Line> lines, Optional<DatedMatch> since) {

    /** {@code gained} counts places, and is empty for someone who was not ranked then. */
    public record Line(int rank, Career career, OptionalInt gained) {}

    /** {@code openers} has the first match of each event, in order. */
    static RankingTable of(List<Career> bestFirst, List<DatedMatch> openers) {
        // A single match is no event, unless the club plays nothing else.
        boolean onlySingleMatches =
                openers.stream().allMatch(match -> match.source().standalone());
        List<DatedMatch> events = openers.stream()
                .filter(match -> onlySingleMatches || !match.source().standalone())
                .toList();
        // The events of one day are played side by side, and count as one.
        Optional<DatedMatch> start = events.stream()
                .filter(first -> first.source()
                        .date()
                        .equals(events.get(events.size() - 1).source().date()))
                .findFirst();
        Map<Career, Integer> earlier =
                start.map(match -> ranksBefore(match, bestFirst)).orElse(Map.of());
        return new RankingTable(
                IntStream.range(0, bestFirst.size())
                        .mapToObj(index -> new Line(
                                index + 1,
                                bestFirst.get(index),
                                Stream.ofNullable(earlier.get(bestFirst.get(index)))
                                        .mapToInt(rank -> rank - index - 1)
                                        .findFirst()))
                        .toList(),
                start);
    }

    static <T> Comparator<T> bestFirst(ToDoubleFunction<T> rating, Function<T, Career> career) {
        return comparingDouble(rating)
                .reversed()
                .thenComparing(
                        career.andThen(Career::player),
                        comparing(Player::name, Names.ORDER).thenComparingLong(Player::id));
    }

    public Optional<Line> lineOf(long player) {
        return lines.stream()
                .filter(line -> line.career().player().id() == player)
                .findFirst();
    }

    private static Map<Career, Integer> ranksBefore(DatedMatch match, List<Career> careers) {
        record Rated(Career career, double rating) {}
        List<Rated> order = careers.stream()
                .<Rated>mapMulti((career, rated) ->
                        career.ratingBefore(match).ifPresent(rating -> rated.accept(new Rated(career, rating))))
                .sorted(bestFirst(Rated::rating, Rated::career))
                .toList();
        return IntStream.range(0, order.size())
                .boxed()
                .collect(toMap(index -> order.get(index).career(), index -> index + 1));
    }
}
