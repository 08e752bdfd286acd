package org.videau.app.record;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.videau.app.people.Player;
import org.videau.rules.text.Names;

/** The ranking, best first. Movement is counted from just before {@code since}, the first match of the latest event. */
public record RankingTable(List<Line> lines, Optional<DatedMatch> since) {

    /** {@code gained} counts places, and is empty for someone who was not ranked then. */
    public record Line(int rank, Career career, OptionalInt gained) {}

    /** By player, the ranks that movement is counted from. */
    record Baseline(Optional<DatedMatch> since, Map<Long, Integer> ranks) {
        /** {@code openers} has the first match of each event, in order. */
        static Baseline of(List<Career> careers, List<DatedMatch> openers) {
            // A single match is no event, unless the club plays nothing else.
            boolean onlySingleMatches =
                    openers.stream().allMatch(match -> match.source().standalone());
            List<DatedMatch> events = openers.stream()
                    .filter(match -> onlySingleMatches || !match.source().standalone())
                    .toList();
            // The events of one day are played side by side, and count as one.
            Optional<DatedMatch> since = events.stream()
                    .filter(first -> first.source()
                            .date()
                            .equals(events.get(events.size() - 1).source().date()))
                    .findFirst();
            return new Baseline(
                    since, since.map(match -> ranksBefore(match, careers)).orElse(Map.of()));
        }

        boolean isBefore(DatedMatch match) {
            return since.filter(first -> DatedMatch.IN_ORDER_PLAYED.compare(first, match) < 0)
                    .isPresent();
        }
    }

    static RankingTable of(List<Career> bestFirst, Baseline baseline) {
        List<Line> lines = new ArrayList<>();
        for (Career career : bestFirst) {
            int rank = lines.size() + 1;
            Integer before = baseline.ranks().get(career.player().id());
            lines.add(new Line(rank, career, before == null ? OptionalInt.empty() : OptionalInt.of(before - rank)));
        }
        return new RankingTable(Collections.unmodifiableList(lines), baseline.since());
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

    private static Map<Long, Integer> ranksBefore(DatedMatch match, List<Career> careers) {
        record Rated(Career career, double rating) {}
        List<Rated> order = careers.stream()
                .<Rated>mapMulti((career, rated) ->
                        career.ratingBefore(match).ifPresent(rating -> rated.accept(new Rated(career, rating))))
                .sorted(bestFirst(Rated::rating, Rated::career))
                .toList();
        return IntStream.range(0, order.size())
                .boxed()
                .collect(toMap(index -> order.get(index).career().player().id(), index -> index + 1));
    }
}
