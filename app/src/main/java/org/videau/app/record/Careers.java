package org.videau.app.record;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.videau.app.people.Player;
import org.videau.app.people.RatingRules;
import org.videau.rules.rating.Rating;

/** The careers that a list of matches leads to. The next list is only replayed from where it differs, which is nearly always its end. */
final class Careers {
    private static final Comparator<Career> BEST_FIRST =
            RankingTable.bestFirst(career -> career.rating().value(), career -> career);

    private final List<Player> players;
    private final RatingRules rules;
    private final Map<Long, Career> byPlayer = new HashMap<>();
    private final List<Career> bestFirst = new ArrayList<>();

    /** The first rated match of each event, in order. */
    private final List<DatedMatch> openers = new ArrayList<>();

    // Nothing changes once a method has returned it.
    private List<DatedMatch> matches = List.of();
    private RankingTable.Baseline baseline = RankingTable.Baseline.of(List.of(), List.of());

    private Careers(List<Player> players, RatingRules rules) {
        this.players = players;
        this.rules = rules;
    }

    static Careers ofNoMatch(List<Player> players, RatingRules rules) {
        Careers careers = new Careers(players, rules);
        players.forEach(player -> careers.put(new Career(player, rules)));
        return careers;
    }

    /** A newcomer changes nobody's past. Any other change to the players or the rules means starting again from no match. */
    Careers withPlayers(List<Player> everyone, RatingRules otherRules) {
        if (players.equals(everyone) && rules.equals(otherRules)) {
            return this;
        }
        Set<Player> newcomers = new HashSet<>(everyone);
        if (!rules.equals(otherRules) || !players.stream().allMatch(newcomers::remove)) {
            return ofNoMatch(everyone, otherRules);
        }
        Careers next = copyFor(everyone);
        newcomers.stream()
                .filter(player -> find(player.id()).isEmpty())
                .forEach(player -> next.put(new Career(player, rules)));
        next.baseline = RankingTable.Baseline.of(next.bestFirst, next.openers);
        return next;
    }

    private Careers copyFor(List<Player> everyone) {
        Careers copy = new Careers(everyone, rules);
        copy.matches = matches;
        copy.byPlayer.putAll(byPlayer);
        copy.bestFirst.addAll(bestFirst);
        copy.openers.addAll(openers);
        return copy;
    }

    Careers of(List<DatedMatch> list, LongFunction<Player> playerOf) {
        int same = 0;
        while (same < Math.min(matches.size(), list.size()) && Objects.equals(matches.get(same), list.get(same))) {
            same++;
        }
        List<DatedMatch> undone = ratedFrom(same, matches);
        List<DatedMatch> added = ratedFrom(same, list);
        Careers next = copyFor(players);
        next.matches = list;
        replay(undone, added, playerOf).forEach(next::put);
        next.moveOpeners(undone, added);
        boolean samePast = next.openers.equals(openers)
                && Stream.concat(undone.stream(), added.stream()).allMatch(baseline::isBefore);
        next.baseline = samePast ? baseline : RankingTable.Baseline.of(next.bestFirst, next.openers);
        return next;
    }

    /** Gives new careers for those who are concerned. */
    private Collection<Career> replay(List<DatedMatch> undone, List<DatedMatch> added, LongFunction<Player> playerOf) {
        Map<Long, Career> changed = new HashMap<>();
        LongFunction<Career> own = player -> changed.computeIfAbsent(
                player, id -> find(id).map(Career::copy).orElseGet(() -> new Career(playerOf.apply(id), rules)));
        for (DatedMatch match : undone) {
            own.apply(match.winner()).takeBackTheLast();
            own.apply(match.loser()).takeBackTheLast();
        }
        for (DatedMatch match : added) {
            Career winner = own.apply(match.winner());
            Career loser = own.apply(match.loser());
            Rating winnerBefore = winner.rating();
            winner.add(match, loser.rating());
            loser.add(match, winnerBefore);
        }
        return changed.values();
    }

    /** Someone with no match is only ranked if they came with a rating. */
    private void put(Career career) {
        Player player = career.player();
        Career old = byPlayer.remove(player.id());
        if (old != null) {
            bestFirst.remove(Collections.binarySearch(bestFirst, old, BEST_FIRST));
        }
        if (!career.steps().isEmpty() || (player.startingRating() != null && !player.isAnonymised())) {
            byPlayer.put(player.id(), career);
            bestFirst.add(-Collections.binarySearch(bestFirst, career, BEST_FIRST) - 1, career);
        }
    }

    private void moveOpeners(List<DatedMatch> undone, List<DatedMatch> added) {
        Set<DatedMatch> gone = Set.copyOf(undone);
        while (!openers.isEmpty() && gone.contains(openers.get(openers.size() - 1))) {
            openers.remove(openers.size() - 1);
        }
        Map<DatedMatch.Source, DatedMatch> firsts = new LinkedHashMap<>();
        added.forEach(match -> firsts.putIfAbsent(match.source(), match));
        // An event that is under way is among the latest.
        for (int index = openers.size() - 1; index >= 0 && !firsts.isEmpty(); index--) {
            firsts.remove(openers.get(index).source());
        }
        openers.addAll(firsts.values());
    }

    private static List<DatedMatch> ratedFrom(int start, List<DatedMatch> matches) {
        return matches.subList(start, matches.size()).stream()
                .filter(match -> match.source().rated())
                .toList();
    }

    Optional<Career> find(long player) {
        return Optional.ofNullable(byPlayer.get(player));
    }

    List<Career> bestFirst() {
        return Collections.unmodifiableList(bestFirst);
    }

    RankingTable table() {
        return RankingTable.of(bestFirst, baseline);
    }
}
