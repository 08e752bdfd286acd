package org.videau.app.ranking;

import static java.util.Comparator.comparingDouble;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.videau.app.player.CurrentRatings;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerEdited;
import org.videau.app.player.PlayerService;
import org.videau.app.store.ReadCache;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.Topic;
import org.videau.app.tournament.TournamentChanged;
import org.videau.rules.rating.Rating;
import org.videau.rules.text.Names;

/** FIBS ratings. */
@Service
public class RankingService implements CurrentRatings {

    private static final Topic RATINGS = Topic.of(TournamentChanged.class).or(Topic.of(PlayerEdited.class));

    private final PlayerService players;
    private final RatedMatchRepository matches;
    private final Supplier<Map<Long, Career>> careers;
    private final Supplier<RankingTable> table;

    /** So that a new result costs one small query. */
    private final ReadCache<Long, List<RatedMatch>> matchesByTournament;

    RankingService(PlayerService players, RatedMatchRepository matches, ReadCaches caches) {
        this.players = players;
        this.matches = matches;

        this.careers = caches.single(RATINGS, this::replayEveryMatch);
        this.table = caches.single(RATINGS, () -> RankingTable.of(ranking()));
        this.matchesByTournament = caches.<Long, List<RatedMatch>>byKey(Integer.MAX_VALUE)
                .evictedBy(TournamentChanged.class, TournamentChanged::tournament);
    }

    /** Everyone who has played a rated match, best first. */
    public List<Career> ranking() {
        return careers.get().values().stream()
                .sorted(comparingDouble((Career career) -> -career.rating().value())
                        .thenComparing(career -> career.player().name(), Names.ORDER))
                .toList();
    }

    public RankingTable table() {
        return table.get();
    }

    public Career career(long player) {
        Player known = players.get(player);
        return Objects.requireNonNullElseGet(careers.get().get(known.id()), () -> new Career(known));
    }

    @Override
    public double of(long player) {
        return career(player).rating().value();
    }

    @Override
    public Topic topic() {
        return RATINGS;
    }

    /** Reads the club's history before the first visitor has to wait for it. */
    @Scheduled(initialDelay = 1000)
    void warmUp() {
        table();
    }

    private Map<Long, Career> replayEveryMatch() {
        Map<Long, Career> byPlayer = new HashMap<>();
        for (RatedMatch match : inOrderPlayed()) {
            Career winner = byPlayer.computeIfAbsent(match.winner(), id -> new Career(players.get(id)));
            Career loser = byPlayer.computeIfAbsent(match.loser(), id -> new Career(players.get(id)));
            Rating winnerBefore = winner.rating();
            winner.add(match, loser.rating());
            loser.add(match, winnerBefore);
        }
        return byPlayer;
    }

    private List<RatedMatch> inOrderPlayed() {
        return matchesByTournament.getAll(matches.tournaments(), matches::byTournament).values().stream()
                .flatMap(List::stream)
                .sorted(RatedMatch.IN_ORDER_PLAYED)
                .toList();
    }
}
