package org.videau.app.play;

import static org.videau.rules.board.Side.RED;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.videau.app.event.Part;
import org.videau.app.event.Participant;
import org.videau.app.event.Participants;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.security.Throttle;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.game.Opening;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.Snapshot;
import org.videau.rules.tournament.Pairing;

/** Opens games and seats their players. Anyone may, within limits. */
@Service
public class LobbyService {
    /** A whole room shares one address. */
    private static final int OPEN_PER_ADDRESS = 30;

    private static final int OPEN_IN_ALL = 1000;
    private static final Duration ABANDONED_AFTER = Duration.ofHours(24);

    private final Throttle openings = new Throttle(120, Duration.ofHours(1));
    private final Writes writes;
    private final GameRepository repository;
    private final GameQueries games;
    private final Participants participants;
    private final Clock clock;

    public enum Opponent {
        COMPUTER,
        SAME_SCREEN,
        INVITED
    }

    /** A game, and the secret that opens a side of it. */
    public record Ticket(String game, String key) {}

    LobbyService(Writes writes, GameRepository repository, GameQueries games, Participants participants, Clock clock) {
        this.writes = writes;
        this.repository = repository;
        this.games = games;
        this.participants = participants;
        this.clock = clock;
    }

    /** The level matters only against the computer. */
    public Ticket open(MatchOptions options, Opponent opponent, Level level, String name, String address) {
        String key = Secrets.token();
        GameSeat red = switch (opponent) {
            case COMPUTER -> GameSeat.computer(level);
            case SAME_SCREEN -> GameSeat.guest("", key);
            case INVITED -> GameSeat.OPEN;
        };
        return new Ticket(add(Secrets.token(), options, null, List.of(GameSeat.guest(name, key), red), address), key);
    }

    /** The player has White. A match is played to its end, and an unlimited session for this game alone. */
    public Ticket openFrom(Snapshot start, Level level, String address) {
        MatchOptions options = start.length() > 0
                ? start.toMatch(usual -> usual.opening(Opening.STANDARD)).options()
                : MatchOptions.unlimited(1)
                        .jacoby(start.jacoby())
                        .beaver(start.beaver())
                        .build();
        String key = Secrets.token();
        return new Ticket(
                add(
                        Secrets.token(),
                        options,
                        start,
                        List.of(GameSeat.guest("", key), GameSeat.computer(level)),
                        address),
                key);
    }

    /** The same friendly match again, with new dice. Each player keeps their key, and the first to ask opens it. */
    public Ticket rematch(String id, String key, String address) {
        return writes.writeWithoutActor(() -> {
            LiveGame game = games.get(id);
            if (!game.hasEnded()
                    || game.fixture().isPresent()
                    || games.sidesOf(game, key).isEmpty()) {
                throw new ProblemException(ProblemException.Kind.FORBIDDEN, "game.notYourSeat");
            }
            if (games.find(game.rematchId()).isEmpty()) {
                add(
                        game.rematchId(),
                        game.row().options(),
                        game.row().start(),
                        game.row().seats().stream()
                                .map(seat -> seat.kind() == GameSeat.Kind.COMPUTER ? seat : seat.adding(""))
                                .toList(),
                        address);
                writes.announce(new GameChanged(id));
            }
            return new Ticket(game.rematchId(), key);
        });
    }

    private String add(
            String id, MatchOptions options, @Nullable Snapshot start, List<GameSeat> seats, String address) {
        openings.spend(address);
        String from = Secrets.hash(address);
        writes.runWithoutActor(() -> {
            clearAbandoned();
            if (repository.countUnfinishedCasual(Optional.of(from)) >= OPEN_PER_ADDRESS
                    || repository.countUnfinishedCasual(Optional.empty()) >= OPEN_IN_ALL) {
                throw new ProblemException(ProblemException.Kind.TOO_MANY, "game.tooMany");
            }
            repository.add(id, options, start, seats, null, from);
        });
        return id;
    }

    /** The first to answer an invitation gets the seat, and a key that the host never sees. */
    public Ticket accept(String id, String name) {
        return writes.writeWithoutActor(() -> {
            LiveGame game = games.get(id);
            if (game.seat(RED).kind() != GameSeat.Kind.OPEN) {
                throw ProblemException.conflict("game.seatTaken");
            }
            String key = Secrets.token();
            repository.seat(game.row(), RED, GameSeat.guest(name, key));
            writes.announce(new GameChanged(id));
            return new Ticket(id, key);
        });
    }

    /** The game of a tournament match, opened by whichever of its players asks first. */
    public Ticket forMatch(String personalToken, Part tournament, int fixture) {
        return writes.writeWithoutActor(() -> {
            Participant player = participants.of(personalToken, tournament);
            StoredTournament event = player.event();
            Pairing pairing = player.playable().stream()
                    .filter(own -> own.id() == fixture && !event.isForTeams() && !event.isSetAside())
                    .findFirst()
                    .orElseThrow(() -> new ProblemException(ProblemException.Kind.FORBIDDEN, "me.notYourMatch"));
            String id = games.underWay(event, fixture).orElse(null);
            if (id == null) {
                id = Secrets.token();
                repository.add(
                        id,
                        event.optionsOf(pairing),
                        null,
                        pairing.entries().stream().map(GameSeat::entry).toList(),
                        event.match(fixture).id(),
                        "");
                writes.announce(new GameOpened(event.id()));
            }
            return new Ticket(id, personalToken);
        });
    }

    /** Games only pile up when new ones are opened, so that is when the old ones go. */
    private void clearAbandoned() {
        repository
                .deleteCasualUnfinishedSince(clock.instant().minus(ABANDONED_AFTER))
                .forEach(id -> {
                    writes.announce(new GameChanged(id));
                    writes.announce(new LobbyChanged());
                });
    }
}
