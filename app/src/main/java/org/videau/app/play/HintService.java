package org.videau.app.play;

import static org.videau.rules.board.Side.WHITE;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.platform.security.Throttle;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Phase;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Match;
import org.videau.rules.notation.PositionId;
import org.videau.rules.notation.Snapshot;
import org.videau.rules.transcript.Frame;
import org.videau.rules.transcript.Replay;
import org.videau.simulator.cube.Adviser;
import org.videau.simulator.cube.Situation;

/** The engine's advice: against the computer, or on any position that two people are not playing just now. */
@Service
public class HintService {

    /** As many as are kept loaded. */
    private static final int GAMES_WATCHED = 200;

    /** A position this far into a game is that game's own. */
    private static final int TELLING_TURN = 6;

    private final Throttle questions = new Throttle(120, Duration.ofMinutes(10));
    private final GameQueries games;
    private final GameRepository repository;
    private final EngineTime engine;

    HintService(GameQueries games, GameRepository repository, EngineTime engine) {
        this.games = games;
        this.repository = repository;
        this.engine = engine;
    }

    /** Whether the player has a choice to make against the computer. */
    public boolean hasAdviceFor(LiveGame game, String key) {
        Match match = game.match();
        return game.level().isPresent()
                && game.isRunning()
                && games.sidesOf(game, key).contains(WHITE)
                && match.toAct().equals(Optional.of(WHITE))
                && !(match.game().phase() instanceof Phase.Resigning)
                && match.game()
                        .turn()
                        .map(turn -> turn.legalPlays().size() > 1)
                        .orElseGet(() ->
                                match.isDoubleOffered() || match.allows(new Action.UseCube(WHITE, CubeAction.DOUBLE)));
    }

    public Advice hint(LiveGame game, String key) {
        if (!hasAdviceFor(game, key)) {
            throw new ProblemException(ProblemException.Kind.FORBIDDEN, "hint.none");
        }
        return engine.think(() -> Advice.on(Snapshot.of(game.match()), Situation.of(game.match())));
    }

    /** What the player is about to lose: by a cube action, or without one by rolling or by confirming the play on the board. */
    public double loss(LiveGame game, String key, Optional<CubeAction> cube) {
        if (!hasAdviceFor(game, key) || cube.equals(Optional.of(CubeAction.RACCOON))) {
            return 0;
        }
        Advice advice = hint(game, key);
        return game.match()
                .game()
                .turn()
                .map(turn -> engine.think(() -> advice.lossOfPlaying(turn.position(), Situation.of(game.match()))))
                .orElseGet(() -> advice.lossOf(cube));
    }

    /** About its plays if it has dice, and otherwise about the cube. */
    public Advice ask(Snapshot moment, String address) {
        Match match = open(moment, address);
        return engine.think(() -> Advice.on(Snapshot.of(match), Situation.of(match)));
    }

    /** A position that the engine may look at or play from. */
    public Match open(Snapshot moment, String address) {
        questions.spend(address);
        if (moment.position().hasAWinner()) {
            throw ProblemException.invalid("position.over");
        }
        if (isBeingPlayed(moment)) {
            throw ProblemException.conflict("position.beingPlayed");
        }
        return moment.toMatch();
    }

    /** What a play loses, in a position that has been asked about or analysed. */
    public double loss(Advice advice, Position result, Situation situation, String address) {
        questions.spend(address);
        return engine.think(() -> advice.lossOfPlaying(result, situation));
    }

    /** The plays of a match that has its dice, the best first. Empty if two people are playing that position. */
    public Optional<List<Play>> likeliestFirst(Match rolled) {
        Turn turn = rolled.game().turn().orElseThrow();
        return isBeingPlayed(Snapshot.of(rolled))
                ? Optional.empty()
                : Optional.of(engine
                        .think(() -> Adviser.current()
                                .rank(turn.position(), turn.side(), turn.roll(), Situation.of(rolled), 0))
                        .stream()
                        .map(play -> turn.legalPlays().get(play.number()))
                        .toList());
    }

    private boolean isBeingPlayed(Snapshot moment) {
        return betweenPeople().map(game -> Snapshot.of(game.match())).anyMatch(live -> isTheSame(live, moment));
    }

    /** Whether a file is the record so far of a match that two people have yet to finish here. */
    public boolean isBeingPlayed(Replay file, String address) {
        questions.spend(address);
        List<Position> own = tellingPositions(file).toList();
        return betweenPeople()
                .anyMatch(game ->
                        tellingPositions(game.replay(side -> "")).limit(1).anyMatch(own::contains)
                                || (game.match().game().turnsPlayed() >= TELLING_TURN
                                        && own.contains(
                                                Snapshot.of(game.match()).position())));
    }

    private static Stream<Position> tellingPositions(Replay replay) {
        List<Frame> frames = replay.frames();
        return IntStream.range(TELLING_TURN, frames.size())
                .filter(step -> frames.get(step - TELLING_TURN).game()
                        == frames.get(step).game())
                .mapToObj(step -> frames.get(step).before().position());
    }

    /** Whichever colours the ID gives the players. Every game begins alike, so there the dice must be the same too. */
    private static boolean isTheSame(Snapshot live, Snapshot asked) {
        return Stream.of(Side.values())
                        .anyMatch(side -> PositionId.format(live.position(), side)
                                .equals(PositionId.format(asked.position(), asked.onRoll())))
                && (!live.position().equals(Position.START)
                        || (live.dice() != null
                                && asked.dice() != null
                                && live.dice().dice().equals(asked.dice().dice())));
    }

    private Stream<LiveGame> betweenPeople() {
        return repository.unfinishedBetweenPeople(GAMES_WATCHED).stream().flatMap(id -> games.find(id).stream());
    }
}
