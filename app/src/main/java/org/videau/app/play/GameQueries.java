package org.videau.app.play;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.springframework.stereotype.Service;
import org.videau.app.player.PlayerEdited;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Secrets;
import org.videau.app.selfservice.LinkService;
import org.videau.app.selfservice.Participant;
import org.videau.app.store.ReadCache;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.Topic;
import org.videau.app.tournament.MatchRef;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentChanged;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.board.Side;

/** Loads games, and says whose key opens which side. */
@Service
public class GameQueries {
    private static final int LOBBY_SIZE = 24;

    private final ReadCaches caches;
    private final GameRepository games;
    private final TournamentService tournaments;
    private final LinkService links;
    private final ReadCache<String, LiveGame> loaded;
    private final ReadCache<Long, Map<Integer, String>> idsByTournament;

    /** Spares replaying a whole match for each move. A write loads its game before it adds to it, so only committed actions get here. */
    private final ReadCache<String, MatchLog> logs;

    GameQueries(ReadCaches caches, GameRepository games, TournamentService tournaments, LinkService links) {
        this.caches = caches;
        this.games = games;
        this.tournaments = tournaments;
        this.links = links;
        this.loaded = caches.<String, LiveGame>byKey(200)
                .evictedBy(GameChanged.class, GameChanged::game)
                .clearedBy(Topic.of(PlayerEdited.class));
        this.idsByTournament = caches.<Long, Map<Integer, String>>byKey(200)
                .evictedBy(GameOpened.class, GameOpened::tournament)
                .evictedBy(TournamentChanged.class, TournamentChanged::tournament);
        this.logs = caches.byKey(200);
    }

    public LiveGame get(String id) {
        return loaded.get(id, this::load);
    }

    private LiveGame load(String id) {
        GameRow row = games.find(id).orElseThrow(() -> ProblemException.notFound("game.unknown"));
        MatchLog known = logs.peek(id)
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
    }

    /** An entry that has been undone leaves its seat nameless. */
    private GameSeat named(GameSeat seat, long event) {
        return tournaments.get(event).tournament().entries().stream()
                .filter(entry -> entry.id() == seat.entry())
                .findFirst()
                .map(entry -> seat.named(entry.name()))
                .orElse(seat);
    }

    public List<LiveGame> underWay() {
        return caches.betweenWrites(
                () -> games.underWay(LOBBY_SIZE).stream().map(this::get).toList());
    }

    /** The id of the game played on screen for each fixture that has one. */
    public Map<Integer, String> of(StoredTournament event) {
        return idsByTournament.get(
                event.id(),
                id -> games.ofTournament(id).stream()
                        .filter(game -> game.status() != LiveGame.Status.SETTLED
                                && game.isBetweenThePlayersOf(
                                        tournaments.get(id).tournament()))
                        .collect(toMap(GameRow::fixtureNumber, GameRow::id, (earlier, later) -> later, TreeMap::new)));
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
