package org.videau.app.record;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.videau.app.people.Player;
import org.videau.app.people.RatingRules;
import org.videau.rules.rating.Rating;

/** One player's rated matches, oldest first, each with the rating that it led to. */
public final class Career {
    private final Player player;
    private final List<Step> steps = new ArrayList<>();
    private final RatingRules rules;
    private Rating rating;
    private int wins;

    public record Step(DatedMatch match, double rating, double change) {}

    public record HeadToHead(long opponent, int wins, int losses) {}

    Career(Player player, RatingRules rules) {
        this.player = player;
        this.rules = rules;
        this.rating = startingRating();
    }

    void add(DatedMatch match, Rating opponent) {
        boolean won = match.winner() == player.id();
        double before = rating.value();
        rating = rating.after(opponent, won, match.length(), rules.newcomerBoost());
        wins += won ? 1 : 0;
        steps.add(new Step(match, rating.value(), rating.value() - before));
    }

    Career copy() {
        Career copy = new Career(player, rules);
        copy.steps.addAll(steps);
        copy.rating = rating;
        copy.wins = wins;
        return copy;
    }

    void takeBackTheLast() {
        DatedMatch match = steps.remove(steps.size() - 1).match();
        wins -= match.winner() == player.id() ? 1 : 0;
        rating = steps.isEmpty()
                ? startingRating()
                : new Rating(steps.get(steps.size() - 1).rating(), rating.experience() - match.length());
    }

    /** Empty if the player was not ranked by then. */
    OptionalDouble ratingBefore(DatedMatch match) {
        for (int index = steps.size() - 1; index >= 0; index--) {
            if (DatedMatch.IN_ORDER_PLAYED.compare(steps.get(index).match(), match) < 0) {
                return OptionalDouble.of(steps.get(index).rating());
            }
        }
        return player.startingRating() == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(startingRating().value());
    }

    public Player player() {
        return player;
    }

    /** A rating brought from elsewhere without its experience is taken as settled. */
    public Rating startingRating() {
        Double brought = player.startingRating();
        Integer experience = player.startingExperience();
        Rating usual = brought == null ? new Rating(rules.start(), 0) : Rating.imported(brought);
        return experience == null ? usual : new Rating(usual.value(), experience);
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
