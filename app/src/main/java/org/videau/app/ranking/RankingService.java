package org.videau.app.ranking;

import static java.util.Comparator.comparingDouble;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.store.Store;
import org.videau.app.tournament.CurrentRatings;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.rating.Rating;
import org.videau.rules.text.Names;

/** FIBS ratings. */
@Service
public class RankingService implements CurrentRatings {
    private final Store store;
    private final PlayerService players;
    private final RatedMatchRepository matches;

    private record Careers(Map<Long, Career> byPlayer) {}

    RankingService(Store store, PlayerService players, RatedMatchRepository matches) {
        this.store = store;
        this.players = players;
        this.matches = matches;
    }

    /** Everyone who has played a rated match, best first. */
    public List<Career> ranking() {
        return careers().values().stream()
                .sorted(comparingDouble((Career career) -> -career.rating().value())
                        .thenComparing(career -> career.player().name(), Names.ORDER))
                .toList();
    }

    public Career career(long player) {
        Player known = players.get(player);
        return Objects.requireNonNullElseGet(careers().get(known.id()), () -> new Career(known));
    }

    @Override
    public double of(long player) {
        return career(player).rating().value();
    }

    /** Reads the club's history before the first visitor has to wait for it. */
    @Scheduled(initialDelay = 1000)
    void warmUp() {
        careers();
    }

    private Map<Long, Career> careers() {
        return store.cached(TournamentService.ANY_RESULT, Careers.class, () -> {
                    Map<Long, Career> careers = new HashMap<>();
                    for (RatedMatch match : matches.inOrderPlayed()) {
                        Career winner = careers.computeIfAbsent(match.winner(), id -> new Career(players.get(id)));
                        Career loser = careers.computeIfAbsent(match.loser(), id -> new Career(players.get(id)));
                        Rating winnerBefore = winner.rating();
                        winner.add(match, loser.rating());
                        loser.add(match, winnerBefore);
                    }
                    return new Careers(careers);
                })
                .byPlayer();
    }
}
