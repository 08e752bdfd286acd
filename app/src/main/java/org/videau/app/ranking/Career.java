package org.videau.app.ranking;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.videau.app.player.Player;
import org.videau.rules.rating.Rating;

/** One player's rated matches, oldest first, each with the rating that it led to. */
public final class Career {
    private final Player player;
    private final List<Step> steps = new ArrayList<>();
    private Rating rating;
    private int wins;

    public record Step(RatedMatch match, double rating) {}

    public record HeadToHead(long opponent, int wins, int losses) {}

    Career(Player player) {
        this.player = player;
        this.rating = startingRating();
    }

    void add(RatedMatch match, Rating opponent) {
        boolean won = match.winner() == player.id();
        rating = rating.after(opponent, won, match.length());
        wins += won ? 1 : 0;
        steps.add(new Step(match, rating.value()));
    }

    /** Empty if the player had no rated match by then. */
    OptionalDouble ratingBefore(RatedMatch match) {
        for (int index = steps.size() - 1; index >= 0; index--) {
            if (RatedMatch.IN_ORDER_PLAYED.compare(steps.get(index).match(), match) < 0) {
                return OptionalDouble.of(steps.get(index).rating());
            }
        }
        return OptionalDouble.empty();
    }

    public Player player() {
        return player;
    }

    public Rating startingRating() {
        Double imported = player.startingRating();
        return imported == null ? Rating.NEWCOMER : Rating.imported(imported);
    }

    public Rating rating() {
        return rating;
    }

    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    public int wins() {
        return wins;
    }

    public int losses() {
        return steps.size() - wins;
    }

    /** The opponents met most often first. */
    public List<HeadToHead> headToHead() {
        return steps.stream()
                .map(Step::match)
                .collect(groupingBy(match -> match.opponentOf(player.id()), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(met -> {
                    int won = (int) met.getValue().stream()
                            .filter(match -> match.winner() == player.id())
                            .count();
                    return new HeadToHead(met.getKey(), won, met.getValue().size() - won);
                })
                .sorted(comparingInt(record -> -(record.wins() + record.losses())))
                .toList();
    }
}
