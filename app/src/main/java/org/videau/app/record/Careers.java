package org.videau.app.record;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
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
    private final List<Player> players;
    private final RatingRules rules;
    private final List<DatedMatch> matches;
    private final Map<Long, Career> byPlayer;
    private final List<Career> bestFirst;

    /** The first rated match of each event, in order. */
    private final List<DatedMatch> openers;

    private Careers(
            List<Player> players,
            RatingRules rules,
            List<DatedMatch> matches,
            Map<Long, Career> byPlayer,
            List<Career> roughlyInOrder,
            List<DatedMatch> openers) {
        this.players = players;
        this.rules = rules;
        this.matches = matches;
        this.byPlayer = byPlayer;
        this.bestFirst = roughlyInOrder.stream()
                .sorted(RankingTable.<Career>bestFirst(career -> career.rating().value(), career -> career))
                .toList();
        this.openers = openers;
    }

    static Careers ofNoMatch(List<Player> players, RatingRules rules) {
        Map<Long, Career> byPlayer = players.stream()
                .filter(Careers::cameWithARating)
                .collect(toMap(Player::id, player -> new Career(player, rules)));
        return new Careers(players, rules, List.of(), byPlayer, List.copyOf(byPlayer.values()), List.of());
    }

    boolean isFor(List<Player> otherPlayers, RatingRules otherRules) {
        return players.equals(otherPlayers) && rules.equals(otherRules);
    }

    Careers of(List<DatedMatch> next, LongFunction<Player> playerOf) {
        int same = 0;
        while (same < Math.min(matches.size(), next.size()) && Objects.equals(matches.get(same), next.get(same))) {
            same++;
        }
        List<DatedMatch> undone = ratedFrom(same, matches);
        List<DatedMatch> added = ratedFrom(same, next);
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
        Map<Long, Career> all = new HashMap<>(byPlayer);
        changed.forEach((player, career) -> all.compute(
                player, (id, old) -> career.steps().isEmpty() && !cameWithARating(career.player()) ? null : career));
        List<Career> ranked = Stream.concat(
                        bestFirst.stream()
                                .filter(career ->
                                        !changed.containsKey(career.player().id())),
                        changed.keySet().stream().flatMap(player -> Stream.ofNullable(all.get(player))))
                .toList();
        return new Careers(players, rules, next, all, ranked, openersAfter(Set.copyOf(undone), added));
    }

    private List<DatedMatch> openersAfter(Set<DatedMatch> undone, List<DatedMatch> added) {
        Map<DatedMatch.Source, DatedMatch> firstAdded = new LinkedHashMap<>();
        added.forEach(match -> firstAdded.putIfAbsent(match.source(), match));
        List<DatedMatch> kept =
                openers.stream().filter(match -> !undone.contains(match)).toList();
        kept.forEach(match -> firstAdded.remove(match.source()));
        return Stream.concat(kept.stream(), firstAdded.values().stream()).toList();
    }

    private static List<DatedMatch> ratedFrom(int start, List<DatedMatch> matches) {
        return matches.subList(start, matches.size()).stream()
                .filter(match -> match.source().rated())
                .toList();
    }

    private static boolean cameWithARating(Player player) {
        return player.startingRating() != null && !player.isAnonymised();
    }

    Optional<Career> find(long player) {
        return Optional.ofNullable(byPlayer.get(player));
    }

    List<Career> bestFirst() {
        return bestFirst;
    }

    RankingTable table() {
        return RankingTable.of(bestFirst, openers);
    }
}
