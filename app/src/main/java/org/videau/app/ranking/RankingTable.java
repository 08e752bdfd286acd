package org.videau.app.ranking;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.text.Names;

/** The ranking, best first. Movement is counted from just before the first match of the event named by {@code since}. */
public record RankingTable(List<Line> lines, Optional<String> since) {

    /** {@code gained} counts places, and is empty for someone who was not ranked then. */
    public record Line(int rank, Career career, OptionalInt gained) {}

    static RankingTable of(List<Career> bestFirst) {
        Map<Long, RatedMatch> firstOfEach = new HashMap<>();
        bestFirst.stream()
                .flatMap(career -> career.steps().stream())
                .map(Career.Step::match)
                .forEach(match ->
                        firstOfEach.merge(match.tournament(), match, BinaryOperator.minBy(RatedMatch.IN_ORDER_PLAYED)));
        // A single match is no event, unless the club plays nothing else.
        if (!firstOfEach.values().stream().allMatch(RatedMatch::standalone)) {
            firstOfEach.values().removeIf(RatedMatch::standalone);
        }
        // The events of one day are played side by side, and count as one.
        Optional<RatedMatch> start = firstOfEach.values().stream()
                .max(RatedMatch.IN_ORDER_PLAYED)
                .flatMap(latest -> firstOfEach.values().stream()
                        .filter(first -> first.tournamentDate().equals(latest.tournamentDate()))
                        .min(RatedMatch.IN_ORDER_PLAYED));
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
                start.map(RatedMatch::tournamentName));
    }

    public Optional<Line> lineOf(long player) {
        return lines.stream()
                .filter(line -> line.career().player().id() == player)
                .findFirst();
    }

    private static Map<Career, Integer> ranksBefore(RatedMatch match, List<Career> careers) {
        Map<Career, Double> ratings = new HashMap<>();
        careers.forEach(career -> career.ratingBefore(match).ifPresent(rating -> ratings.put(career, rating)));
        List<Career> order = ratings.keySet().stream()
                .sorted(comparingDouble((Career career) -> -ratings.getOrDefault(career, 0.0))
                        .thenComparing(career -> career.player().name(), Names.ORDER))
                .toList();
        return IntStream.range(0, order.size()).boxed().collect(toMap(order::get, index -> index + 1));
    }
}
