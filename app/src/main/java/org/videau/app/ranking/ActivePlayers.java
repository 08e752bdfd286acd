package org.videau.app.ranking;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.videau.app.player.Player;
import org.videau.app.player.PublicPlayers;
import org.videau.app.results.DatedMatch;
import org.videau.app.results.ImportsChanged;
import org.videau.app.results.MatchListService;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.Topic;
import org.videau.app.tournament.AboutTournament;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.TournamentService;

/** Those who have a rating, a result or an entry. */
@Component
class ActivePlayers implements PublicPlayers {
    private final Supplier<Set<Long>> registered;
    private final Supplier<Set<Long>> imported;

    ActivePlayers(EntryService entries, MatchListService matches, ReadCaches caches) {
        registered = caches.single(
                Topic.of(AboutTournament.class).or(TournamentService.ANY_TOURNAMENT), entries::everyoneRegistered);
        imported = caches.single(
                Topic.of(ImportsChanged.class),
                () -> matches.all().stream()
                        .filter(DatedMatch::isImported)
                        .flatMap(match -> Stream.of(match.winner(), match.loser()))
                        .collect(toSet()));
    }

    @Override
    public boolean includes(Player player) {
        return player.startingRating() != null
                || imported.get().contains(player.id())
                || registered.get().contains(player.id());
    }
}
