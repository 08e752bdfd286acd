package org.videau.app.play;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventId;
import org.videau.app.event.MatchRef;
import org.videau.app.event.Part;
import org.videau.app.event.Participants;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.people.LinkService;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.board.Side;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Result;

/** Loads games, and says whose key opens which side. */
@Service
public class GameQueries {
    private static final int LOBBY_SIZE = 24;

    private final GameRepository games;
    private final TournamentService tournaments;
    private final LinkService links;
    private final ReadCache<String, LiveGame> loaded;
    private final ReadCache<EventId, List<GameRow>> rowsByTournament;

    /** Spares replaying a whole match for each move. A write loads its game before it adds to it, so only committed actions get here. */
    private final ReadCache<String, AtomicReference<MatchLog>> logs;

    private final Participants participants;

    GameQueries(
            ReadCaches caches,
            GameRepository games,
            TournamentService tournaments,
            LinkService links,
            Participants participants) {
        this.participants = participants;

        this.games = games;
        this.tournaments = tournaments;
        this.links = links;
        this.loaded = caches.byKey(200);
        this.rowsByTournament = caches.byEvent(200);
        this.logs = caches.byKey(200);
    }

    public LiveGame get(String id) {
        return loaded.get(id, this::load);
    }

    private LiveGame load(String id) {
        GameRow row = games.find(id).orElseThrow(() -> ProblemException.notFound("game.unknown"));
        AtomicReference<MatchLog> last = logs.get(id, none -> new AtomicReference<>());
        MatchLog known = Optional.ofNullable(last.get())
                .filter(earlier -> !earlier.actions().isEmpty())
                .orElseGet(() -> MatchLog.start(row.options(), row.start()));
        MatchLog log = known.after(games.actionsFrom(id, known.actions().size()));
        last.set(log);
        MatchRef fixture = row.fixture();
        return new LiveGame(
                fixture == null
                        ? row
                        : row.seating(row.seats().stream()
                                .map(seat -> named(seat, fixture.part()))
                                .toList()),
                log);
    }

    /** An entry that has been undone leaves its seat nameless. */
    private GameSeat named(GameSeat seat, Part event) {
        return tournaments.get(event).tournament().entries().stream()
                .filter(entry -> entry.id() == seat.entry())
                .findFirst()
                .map(entry -> seat.named(entry.name()))
                .orElse(seat);
    }

    public List<LiveGame> underWay() {
        return games.underWay(LOBBY_SIZE).stream()
                .flatMap(id -> find(id).stream())
                .toList();
    }

    /** The id of the game that is being played for this fixture. */
    public Optional<String> underWay(StoredTournament event, int fixture) {
        return rowsOf(event).stream()
                .filter(game -> game.fixtureNumber() == fixture && game.status() != LiveGame.Status.FINISHED)
                .map(GameRow::id)
                .reduce((earlier, later) -> later);
    }

    public List<String> idsOf(StoredTournament event) {
        return rowsOf(event).stream().map(GameRow::id).toList();
    }

    /** Those under way and those played to their end, by fixture. */
    public List<LiveGame> of(StoredTournament event) {
        return rowsOf(event).stream()
                .sorted(comparingInt(GameRow::fixtureNumber))
                .map(game -> get(game.id()))
                .toList();
    }

    /** Whether it was played to its end for a tournament, which has since cleared or changed that result. */
    public boolean isSetAside(LiveGame game) {
        if (game.fixture().isEmpty() || game.status() != LiveGame.Status.FINISHED) {
            return false;
        }
        StoredTournament event = tournaments.get(game.fixture().get().part());
        int fixture = game.row().fixtureNumber();
        int winner = game.seat(game.match().winner().orElseThrow()).entry();
        Points score =
                new Points(game.match().score().white(), game.match().score().red());
        boolean latest = rowsOf(event).stream()
                .filter(other -> other.fixtureNumber() == fixture)
                .reduce((earlier, later) -> later)
                .filter(last -> last.id().equals(game.id()))
                .isPresent();
        return !latest
                || !game.row().isBetweenThePlayersOf(event.tournament())
                || event.tournament()
                        .pairing(fixture)
                        .result()
                        .filter(result -> result.kind() == Result.Kind.PLAYED
                                && result.winner() == winner
                                && (result.score() == null || score.equals(result.score())))
                        .isEmpty();
    }

    /** A game that was settled by hand, or whose match went to other players, is not among them. */
    private List<GameRow> rowsOf(StoredTournament event) {
        return rowsByTournament
                .get(
                        event.id(),
                        id -> games.ofTournament(id).stream()
                                .filter(game -> game.status() != LiveGame.Status.SETTLED)
                                .toList())
                .stream()
                .filter(game -> game.part().equals(event.part()))
                .toList();
    }

    /** The key to a tournament game is a personal link, so it counts towards the same limit. */
    public void countGuess(LiveGame game, String key, String address) {
        if (game.fixture().isPresent() && !key.isEmpty()) {
            links.open(key, address);
        }
    }

    /** For a key that a browser has kept, and that may no longer be good. */
    public boolean opensASeat(LiveGame game, String key, String address) {
        try {
            countGuess(game, key, address);
            return !sidesOf(game, key).isEmpty();
        } catch (ProblemException revoked) {
            return false;
        }
    }

    /** Empty once it has been cleared away. */
    public Optional<LiveGame> find(String id) {
        return games.find(id).map(row -> get(id));
    }

    /** None for a spectator, and both for two players on one screen. */
    public Set<Side> sidesOf(LiveGame game, String key) {
        String hash = Secrets.hash(key);
        int entry = game.fixture().map(fixture -> entryOf(key, fixture.part())).orElse(-1);
        return Arrays.stream(Side.values())
                .filter(side -> game.seat(side).keyHash().equals(hash)
                        || game.seat(side).entry() == entry)
                .collect(toSet());
    }

    private int entryOf(String token, Part event) {
        try {
            return participants.of(token, event).entry().id();
        } catch (ProblemException notAPersonalLink) {
            return -1;
        }
    }
}
