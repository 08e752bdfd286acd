package org.videau.simulator.bot;

import org.videau.rules.board.Board;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Phase;
import org.videau.rules.match.Match;
import org.videau.simulator.cube.Adviser;
import org.videau.simulator.cube.Situation;
import org.videau.simulator.eval.Stakes;

/** The players that have a name. */
public enum Bot implements Contender {
    /** Uniform over the distinct resulting positions. It never doubles, and always takes. */
    RANDOM,
    HEURISTIC,
    /** The engine, with an error rate of about 25. */
    BEGINNER,
    /** About 15. */
    CASUAL,
    /** About 10: an average club player. */
    INTERMEDIATE,
    /** About 5. */
    ADVANCED,
    /** The engine's network alone. */
    NEURAL,
    /** The engine, looking two rolls ahead. */
    EXPERT;

    @Override
    public void play(Board board, int firstDie, int secondDie, SeededRandom random) {
        int plays = board.roll(firstDie, secondDie);
        if (this == RANDOM) {
            board.play(random.below(plays));
        } else if (this == NEURAL) {
            board.play(Adviser.current().search().best(board, plays, Stakes.POINTS));
        } else {
            board.play(
                    plays == 1 ? 0 : choose(board.position(), board.onRoll(), new Roll(firstDie, secondDie), random));
        }
    }

    private int choose(Position position, Side side, Roll roll, SeededRandom random) {
        return this == HEURISTIC
                ? Heuristic.best(LegalPlays.of(position, side, roll), side)
                : engine().choose(position, side, roll, Situation.CUBELESS, random);
    }

    /** Where its play leaves the checkers, in such a game. */
    public Position result(Position position, Side side, Roll roll, SeededRandom random) {
        Board board = new Board(position, side);
        play(board, roll.first(), roll.second(), random);
        return board.position();
    }

    @Override
    public Action act(Match match, SeededRandom random) {
        return switch (this) {
            case RANDOM -> atRandom(match, random);
            case HEURISTIC -> Heuristic.act(match, random::roll);
            default -> engine().act(match, random);
        };
    }

    private EnginePlayer engine() {
        return switch (this) {
            case BEGINNER -> ErrorRates.engine(25);
            case CASUAL -> ErrorRates.engine(15);
            case INTERMEDIATE -> ErrorRates.engine(10);
            case ADVANCED -> ErrorRates.engine(5);
            case NEURAL -> new EnginePlayer(0, 0);
            case EXPERT -> new EnginePlayer(Adviser.FULL_DEPTH, 0);
            case RANDOM, HEURISTIC -> throw new IllegalStateException(this + " has no engine");
        };
    }

    private static Action atRandom(Match match, SeededRandom random) {
        Side side = match.toAct().orElseThrow();
        if (match.game().phase() instanceof Phase.Resigning) {
            return new Action.AnswerResignation(side, true);
        }
        if (match.isDoubleOffered()) {
            return new Action.UseCube(side, CubeAction.TAKE);
        }
        return match.game()
                .turn()
                .<Action>map(turn ->
                        new Action.PlayTurn(side, random.pick(turn.legalPlays()).moves()))
                .orElseGet(() -> new Action.RollDice(side, random.roll()));
    }
}
