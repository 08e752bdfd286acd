package org.videau.app.play;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.springframework.stereotype.Service;
import org.videau.app.problem.ProblemException;
import org.videau.app.room.LinkService;
import org.videau.app.room.Participant;
import org.videau.app.security.Secrets;
import org.videau.app.store.Store;
import org.videau.app.store.Topic;
import org.videau.app.tournament.MatchRef;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.board.Side;

/** Loads games, and says whose key opens which side. */
@Service
public class GameQueries {
    /** Touched when a game starts or ends. */
    public static final Topic LOBBY = Topic.of("games");

    private static final int LOBBY_SIZE = 24;

    private final Store store;
    private final GameRepository games;
    private final TournamentService tournaments;
    private final LinkService links;

    /** Spares replaying a whole match for each move. A write loads its game before it adds to it, so only committed actions get here. */
    private final Cache<String, MatchLog> logs =
            Caffeine.newBuilder().maximumSize(200).build();

    private record OfTournament(Map<Integer, String> byFixture) {}

    static Topic topic(long event) {
        return new Topic("games of", event);
    }

    GameQueries(Store store, GameRepository games, TournamentService tournaments, LinkService links) {
        this.store = store;
        this.games = games;
        this.tournaments = tournaments;
        this.links = links;
        store.alsoEmpty(logs::invalidateAll);
    }

    public LiveGame get(String id) {
        return store.cached(LiveGame.topic(id), LiveGame.class, () -> {
            GameRow row = games.find(id).orElseThrow(() -> ProblemException.notFound("game.unknown"));
            MatchLog known = Optional.ofNullable(logs.getIfPresent(id))
                    .filter(earlier -> !earlier.actions().isEmpty())
                    .orElseGet(() -> MatchLog.start(row.options()));
            MatchLog log = known.after(games.actionsFrom(id, known.actions().size()));
            logs.put(id, log);
            MatchRef fixture = row.fixture();
            return new LiveGame(
                    fixture == null
                            ? row
                            : row.seating(row.seats().stream()
                                    .map(seat -> named(seat, fixture.event()))
                                    .toList()),
                    log);
        });
    }

    /** An entry that has been undone leaves its chair nameless. */
    private GameSeat named(GameSeat seat, long event) {
        return tournaments.get(event).tournament().entries().stream()
                .filter(entry -> entry.id() == seat.entry())
                .findFirst()
                .map(entry -> seat.named(entry.name()))
                .orElse(seat);
    }

    public List<LiveGame> underWay() {
        return store.read(
                () -> games.underWay(LOBBY_SIZE).stream().map(this::get).toList());
    }

    /** The id of the game played on screen for each fixture that has one. */
    public Map<Integer, String> of(StoredTournament event) {
        return store.cached(
                        topic(event.id()),
                        OfTournament.class,
                        () -> new OfTournament(games.ofTournament(event.id()).stream()
                                .filter(game -> game.status() != LiveGame.Status.SETTLED
                                        && game.isBetweenThePlayersOf(
                                                tournaments.get(event.id()).tournament()))
                                .collect(toMap(
                                        GameRow::fixtureNumber, GameRow::id, (earlier, later) -> later, TreeMap::new))))
                .byFixture();
    }

    /** The key to a tournament game is a personal link, so it counts towards the same limit. */
    public void countGuess(LiveGame game, String key, String address) {
        if (game.fixture().isPresent() && !key.isEmpty()) {
            links.open(key, address);
        }
    }

    /** None for a spectator, and both for two players on one screen. */
    public Set<Side> sidesOf(LiveGame game, String key) {
        String hash = Secrets.hash(key);
        int entry = game.fixture().map(fixture -> entryOf(key, fixture.event())).orElse(-1);
        return Arrays.stream(Side.values())
                .filter(side -> game.seat(side).keyHash().equals(hash)
                        || game.seat(side).entry() == entry)
                .collect(toSet());
    }

    private int entryOf(String token, long event) {
        try {
            Participant player = links.participant(token);
            return player.event().id() == event ? player.entry().id() : -1;
        } catch (ProblemException notAPersonalLink) {
            return -1;
        }
    }
}
