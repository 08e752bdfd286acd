package org.videau.rules.match;

import static java.util.stream.Collectors.toMap;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Game;
import org.videau.rules.game.Phase;
import org.videau.rules.game.WinKind;

/**
 * A match, or a salon game, as an immutable state. A finished game stays on the board until the opening roll of the next.
 */
public final class Match {
    private final MatchOptions options;
    private final Scoreboard scoreboard;
    private final Game game;
    private final Doubling doubling;
    private final Map<Side, Timer> timers;

    private Match(MatchOptions options, Scoreboard scoreboard, Game game, Doubling doubling, Map<Side, Timer> timers) {
        this.options = options;
        this.scoreboard = scoreboard;
        this.game = game;
        this.doubling = doubling;
        this.timers = timers;
    }

    public static Match start(MatchOptions options) {
        TimeControl clock = options.clock();
        Map<Side, Timer> timers = Map.of();
        if (clock != null) {
            Timer full =
                    new Timer(500L * clock.secondsPerPoint() * pointsLeftToBoth(options), 1000L * clock.delaySeconds());
            timers = Map.of(WHITE, full, RED, full);
        }
        return new Match(options, Scoreboard.start(options), Game.start(options.opening()), Doubling.START, timers);
    }

    private static int pointsLeftToBoth(MatchOptions options) {
        Score start =
                options.reserveFollowsScore() && !options.isUnlimited() ? options.startingScore() : Score.LOVE_ALL;
        return 2 * (options.length() + options.games()) - start.white() - start.red();
    }

    /** The current game, or else the next, carried on from another position with {@code side} about to roll. */
    public Match at(Position position, Side side) {
        Match current = game.result().isPresent() ? nextGame() : this;
        return current.playing(current.game.at(position, side), current.doubling.quiet());
    }

    public Match withCube(Cube cube) {
        return new Match(
                options,
                scoreboard,
                game,
                new Doubling(cube, Doubling.Stage.QUIET, doubling.automaticDoubles()),
                timers);
    }

    public MatchOptions options() {
        return options;
    }

    public Game game() {
        return game;
    }

    public Cube cube() {
        return doubling.cube();
    }

    public Score score() {
        return scoreboard.score();
    }

    /** The games finished so far. */
    public List<GameResult> results() {
        return scoreboard.games();
    }

    /** Whether the game under way, or else the next, is the Crawford game. */
    public boolean isCrawfordGame() {
        return scoreboard.isCrawfordGame(options);
    }

    public boolean isDoubleOffered() {
        return doubling.stage() == Doubling.Stage.OFFERED;
    }

    /** Empty without a clock. */
    public Optional<Timer> timer(Side side) {
        return Optional.ofNullable(timers.get(side));
    }

    /** The side whose reserve ran out. */
    public Optional<Side> outOfTime() {
        return timers.entrySet().stream()
                .filter(timer -> timer.getValue().reserve() == 0)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    public boolean isOver() {
        return scoreboard.isOver(options) || outOfTime().isPresent();
    }

    /** Empty while the match goes on, and for a session that ends level. */
    public Optional<Side> winner() {
        if (outOfTime().isPresent()) {
            return outOfTime().map(Side::opponent);
        }
        return Arrays.stream(Side.values())
                .filter(side -> isOver() && score().of(side) > score().of(side.opponent()))
                .findFirst();
    }

    /** Who must act: nobody when an opening roll is due, or after the end. */
    public Optional<Side> toAct() {
        return game.toAct().filter(side -> !isOver()).map(side -> isDoubleOffered() ? side.opponent() : side);
    }

    public boolean allows(Action action) {
        try {
            apply(action);
            return true;
        } catch (RuleException refused) {
            return false;
        }
    }

    /**
     * The match after an action.
     *
     * @throws RuleException if the rules forbid it
     */
    public Match apply(Action action) {
        if (isOver()) {
            throw options.salonGame()
                    ? new RuleException(Rule.R18, "game.over")
                    : new RuleException(Rule.R22, "match.over");
        }
        if (action instanceof Action.TimePasses time) {
            return toAct().map(side -> elapse(side, time.millis())).orElse(this);
        }
        if (action instanceof Action.OpeningWait wait) {
            if (toAct().isPresent()) {
                throw new RuleException(Rule.R04, "game.alreadyStarted");
            }
            return elapse(wait.side(), wait.millis());
        }
        if (action instanceof Action.EndSession) {
            return stop();
        }
        if (action instanceof Action.UseCube use && !options.salonGame()) {
            return useCube(use);
        }
        if (isDoubleOffered()) {
            throw new RuleException(Rule.R21, "cube.awaitingAnswer");
        }
        if (action instanceof Action.OpeningRoll dice) {
            Match current = game.result().isPresent() ? nextGame() : this;
            Doubling next = dice.white() == dice.red() ? current.doubling.afterTiedOpening(options) : current.doubling;
            return new Match(options, scoreboard, current.game.apply(dice), next, withFreshDelays());
        }
        return playing(game.apply(action), action instanceof Action.RollDice ? doubling.quiet() : doubling);
    }

    private Match nextGame() {
        return new Match(options, scoreboard, Game.start(options.opening()), Doubling.START, timers);
    }

    private Match useCube(Action.UseCube use) {
        if (!options.cube()) {
            throw new RuleException(Rule.R25, "cube.off");
        }
        if (isCrawfordGame()) {
            throw new RuleException(Rule.R23, "cube.crawford");
        }
        Doubling next = doubling.apply(use, game, options);
        if (use.action() != CubeAction.PASS) {
            return new Match(options, scoreboard, game, next, withFreshDelays());
        }
        Side doubler = use.side().opponent();
        Game conceded = game.apply(new Action.Resign(use.side(), WinKind.SINGLE))
                .apply(new Action.AnswerResignation(doubler, true));
        return scored(
                conceded, new GameResult(doubler, cube().value(), WinKind.SINGLE, GameResult.Ending.DOUBLE_PASSED));
    }

    private Match playing(Game next, Doubling nextDoubling) {
        return next.result()
                .map(over -> scored(next, result(over)))
                .orElseGet(() -> new Match(
                        options,
                        scoreboard,
                        next,
                        nextDoubling,
                        next.turnsPlayed() == game.turnsPlayed() ? timers : withFreshDelays()));
    }

    /** Under the Jacoby rule only a player turns the cube: an automatic double does not make gammons count. */
    private GameResult result(Phase.Over over) {
        boolean gammonsCount = options.gammons() && !(options.jacoby() && cube().owner() == null);
        WinKind kind = gammonsCount ? over.kind() : WinKind.SINGLE;
        return new GameResult(
                over.winner(),
                kind.points() * cube().value(),
                kind,
                over.resigned() ? GameResult.Ending.RESIGNED : GameResult.Ending.BORNE_OFF);
    }

    private Match scored(Game finished, GameResult result) {
        return new Match(options, scoreboard.after(result, options), finished, doubling.quiet(), withFreshDelays());
    }

    private Match stop() {
        boolean betweenGames = game.result().isPresent() || game.phase() instanceof Phase.ChoosingStarter;
        if (options.length() + options.games() > 0 || !betweenGames) {
            throw new RuleException(Rule.R22, "match.cannotStop");
        }
        return new Match(options, scoreboard.stop(), game, doubling, timers);
    }

    private Match elapse(Side side, long millis) {
        Map<Side, Timer> next = new HashMap<>(timers);
        next.computeIfPresent(side, (thinking, timer) -> timer.after(Math.max(0, millis)));
        return new Match(options, scoreboard, game, doubling, next);
    }

    /** Each move and each cube decision has its delay. An offer to resign earns none, or it could buy time. */
    private Map<Side, Timer> withFreshDelays() {
        TimeControl clock = options.clock();
        if (clock == null) {
            return timers;
        }
        return timers.entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey,
                        timer -> new Timer(timer.getValue().reserve(), 1000L * clock.delaySeconds())));
    }
}
