package org.videau.app.play.study;

import static java.util.stream.Collectors.toSet;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.people.LinkService;
import org.videau.app.people.Player;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.security.Throttle;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;
import org.videau.app.play.AnalysisJob;
import org.videau.app.play.AnalysisQueue;
import org.videau.app.play.Asker;
import org.videau.app.play.GameQueries;
import org.videau.app.play.HintService;
import org.videau.app.play.LiveGame;
import org.videau.app.play.Viewer;
import org.videau.rules.board.Side;
import org.videau.rules.text.Names;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;
import org.videau.simulator.analysis.Analysis;
import org.videau.simulator.analysis.Performance;

/** A player's own matches. Only their personal link opens them: not even an organiser does. */
@Service
public class KeptMatchService {
    /** Games played here are not counted: the server has their moves anyway. */
    public static final int MOST_FILES_FOR_A_PLAYER = 200;

    private static final int MOST_FILES_IN_ALL = 20_000;
    private static final int LONGEST = 200_000;

    /** A game played here is replayed from its own actions, and its copy only recognises a file of it. This one is like no file. */
    private static final String TOO_LONG_TO_COPY = "\n\nToo long";

    private final Throttle additions = new Throttle(MOST_FILES_FOR_A_PLAYER, Duration.ofHours(1));
    private final Writes writes;
    private final KeptMatchRepository kept;
    private final LinkService links;
    private final GameQueries games;
    private final HintService hints;
    private final AnalysisQueue queue;
    private final Clock clock;

    KeptMatchService(
            Writes writes,
            KeptMatchRepository kept,
            LinkService links,
            GameQueries games,
            HintService hints,
            AnalysisQueue queue,
            Clock clock) {
        this.writes = writes;
        this.kept = kept;
        this.links = links;
        this.games = games;
        this.hints = hints;
        this.queue = queue;
        this.clock = clock;
    }

    /** The latest first. */
    public List<KeptMatch> of(String token) {
        return kept.of(links.person(token).id());
    }

    public KeptMatch own(String token, String id) {
        return kept.find(links.person(token).id(), id)
                .orElseThrow(() -> ProblemException.notFound("result.unknownMatch"));
    }

    public Replay replay(String token, String id) {
        List<String> names = own(token, id).names();
        return kept.gameOf(id)
                .map(game -> games.get(game).replay(side -> names.get(side.ordinal())))
                .orElseGet(() -> Replay.of(Transcript.parse(kept.moves(id)).between(names.get(0), names.get(1))));
    }

    /** Gives its id. A match is only kept once, in its longest version. The side that has a name of theirs is taken for theirs. */
    public String keep(String token, Replay replay, String address) {
        Player me = links.person(token);
        additions.spend(address);
        String moves = movesOf(replay);
        if (replay.frames().isEmpty() || !fits(replay, moves)) {
            throw ProblemException.invalid(
                    replay.frames().isEmpty() ? "replay.empty" : "analysis.tooLong", AnalysisQueue.MOST_STEPS);
        }
        if (hints.isBeingPlayed(replay, address)) {
            throw ProblemException.conflict("analysis.notYet");
        }
        List<String> names = Stream.of(
                        replay.transcript().left(), replay.transcript().right())
                .map(TextLimits::cut)
                .toList();
        Set<String> knownAs = Stream.concat(
                        Stream.of(me.name()),
                        kept.of(me.id()).stream()
                                .flatMap(match -> match.own().stream()
                                        .map(side -> match.names().get(side.ordinal()))))
                .map(Names::fold)
                .filter(name -> !name.matches("|white|red|blanc|rouge"))
                .collect(toSet());
        List<Side> named = Stream.of(Side.values())
                .filter(side -> knownAs.contains(Names.fold(names.get(side.ordinal()))))
                .toList();
        // What could not be read again must not be stored.
        Replay.of(Transcript.parse(moves));
        return writes.writeWithoutActor(() -> {
            for (Map.Entry<String, String> other : kept.movesOf(me.id()).entrySet()) {
                if (games(other.getValue()).startsWith(games(moves))) {
                    return other.getKey();
                }
                if (games(moves).startsWith(games(other.getValue()))) {
                    kept.delete(other.getKey());
                }
            }
            if (isFull(me.id())) {
                throw new ProblemException(ProblemException.Kind.TOO_MANY, "mine.full", MOST_FILES_FOR_A_PLAYER);
            }
            KeptMatch match = new KeptMatch(
                    Secrets.token(),
                    clock.instant(),
                    names,
                    replay.score().toString(),
                    named.stream().filter(any -> named.size() == 1).findFirst(),
                    Optional.empty());
            kept.add(me.id(), match, null, moves);
            return match.id();
        });
    }

    /** A friendly game in which they have a seat is listed once it has ended. On a shared screen they are taken to be White. */
    public void follow(Viewer viewer, LiveGame game, Set<Side> seats) {
        if (seats.isEmpty() || game.hasEnded() || game.fixture().isPresent() || game.wasSetUp()) {
            return;
        }
        Predicate<Long> due = player ->
                kept.awaited(player).stream().noneMatch(known -> known.game().equals(game.id()));
        viewer.player()
                .filter(due)
                .ifPresent(player -> writes.runWithoutActor(() -> {
                    if (due.test(player)) {
                        kept.add(
                                player,
                                new KeptMatch(
                                        Secrets.token(),
                                        clock.instant(),
                                        List.of("", ""),
                                        "",
                                        Optional.of(Collections.min(seats)),
                                        Optional.empty()),
                                game.id(),
                                "");
                    }
                }));
    }

    /**
     * Takes in the games that have ended, stores the analyses that are ready, and asks for the next. It never waits for the engine,
     * and says whether any is still to come.
     */
    public boolean catchUp(String token, Asker asker, BiFunction<LiveGame, Side, String> name) {
        long player = links.person(token).id();
        kept.awaited(player)
                .forEach(awaited -> games.find(awaited.game())
                        .filter(LiveGame::hasEnded)
                        .ifPresent(game -> takeIn(player, awaited, game, name)));
        for (KeptMatch match : kept.of(player)) {
            if (match.own().isPresent() && match.played().isEmpty() && !analyse(token, match, asker)) {
                return true;
            }
        }
        return false;
    }

    public void setSide(String token, String id, Side side) {
        additions.spend(Secrets.hash(token));
        writes.runWithoutActor(() -> kept.setSide(own(token, id).id(), side));
    }

    public void delete(String token, String id) {
        writes.runWithoutActor(() -> kept.delete(own(token, id).id()));
    }

    private void takeIn(
            long player, KeptMatchRepository.Awaited awaited, LiveGame game, BiFunction<LiveGame, Side, String> name) {
        Replay replay = game.replay(side -> "");
        String moves =
                Optional.of(movesOf(replay)).filter(all -> fits(replay, all)).orElse(TOO_LONG_TO_COPY);
        writes.runWithoutActor(() -> {
            kept.delete(awaited.id());
            if (!replay.frames().isEmpty()) {
                kept.add(
                        player,
                        new KeptMatch(
                                awaited.id(),
                                awaited.since(),
                                List.of(name.apply(game, WHITE), name.apply(game, RED)),
                                game.match().score().toString(),
                                Optional.of(awaited.own()),
                                Optional.empty()),
                        awaited.game(),
                        moves);
            }
        });
    }

    /** Whether it is done. One that is too long, or that the engine fails on, is stored with no decisions. */
    private boolean analyse(String token, KeptMatch match, Asker asker) {
        Replay replay = replay(token, match.id());
        Optional<Analysis> analysis = Optional.empty();
        try {
            AnalysisJob job = queue.request(replay, asker);
            if (!job.isOver()) {
                return false;
            }
            analysis = job.analysis();
        } catch (ProblemException refused) {
            if (refused.kind() == ProblemException.Kind.TOO_MANY) {
                return false;
            }
        }
        Side own = match.own().orElseThrow();
        Performance played = analysis.map(whole -> whole.of(own)).orElse(Performance.NONE);
        writes.runWithoutActor(() -> kept.setFigures(match.id(), own, played));
        return true;
    }

    private boolean isFull(long player) {
        return kept.countFiles(Optional.of(player)) >= MOST_FILES_FOR_A_PLAYER
                || kept.countFiles(Optional.empty()) >= MOST_FILES_IN_ALL;
    }

    private static boolean fits(Replay replay, String moves) {
        return replay.frames().size() <= AnalysisQueue.MOST_STEPS && moves.length() <= LONGEST;
    }

    /** Without the header, which differs between the formats of one match. */
    private static String games(String mat) {
        return mat.substring(mat.indexOf("\n\n"));
    }

    private static String movesOf(Replay replay) {
        return Replay.of(replay.transcript().between("White", "Red")).toMat();
    }
}
