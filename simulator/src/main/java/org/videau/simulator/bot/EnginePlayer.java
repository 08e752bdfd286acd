package org.videau.simulator.bot;

import java.util.List;
import java.util.Optional;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Phase;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Match;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.cube.Adviser;
import org.videau.simulator.cube.Candidate;
import org.videau.simulator.cube.CubeDecision;
import org.videau.simulator.cube.Situation;
import org.videau.simulator.eval.Endings;

/**
 * The engine at the board. With some {@code haze}, it errs as people do: it considers only the few plays that look
 * natural, and confuses those that are close more often than those that are far apart.
 *
 * @param haze how much equity it typically misjudges by
 */
record EnginePlayer(int plies, double haze) implements Player {
    private static final int NATURAL_PLAYS = 8;

    /** Set so that the cube has the share of the loss that it has in people's matches. */
    private static final double CUBE_HAZE = 4.5;

    /** A network sees a trace of a chance where there is none, which is no reason to refuse a resignation. */
    private static final double DOUBT = 0.005;

    @Override
    public Action act(Match match, SeededRandom random) {
        Side side = match.toAct().orElseThrow();
        Situation situation = Situation.of(match);
        if (match.game().phase() instanceof Phase.Resigning offer) {
            return new Action.AnswerResignation(
                    side,
                    match.options().salonGame()
                            || situation.equityOfWin(side, offer.kind()) >= playingOn(match, side) - DOUBT);
        }
        Position position = match.game().position();
        if (match.isDoubleOffered()) {
            return new Action.UseCube(
                    side, cube(position, side.opponent(), situation, random).answer());
        }
        Optional<Turn> turn = match.game().turn();
        if (turn.isPresent()) {
            int play = choose(turn.get().startingPosition(), side, turn.get().roll(), situation, random);
            return new Action.PlayTurn(side, turn.get().legalPlays().get(play).moves());
        }
        if (match.game().turnsPlayed() > 0
                && situation.canUseCube(side)
                && cube(position, side, situation, random).shouldDouble()) {
            return new Action.UseCube(side, CubeAction.DOUBLE);
        }
        Action raccoon = new Action.UseCube(side, CubeAction.RACCOON);
        boolean mayRaccoon = match.options().raccoon() && match.allows(raccoon);
        return mayRaccoon && situation.equity(Adviser.current().outlook(position, side, situation, plies), side) > 0
                ? raccoon
                : new Action.RollDice(side, random.roll());
    }

    /** The number of its play. */
    int choose(Position position, Side side, Roll roll, Situation situation, SeededRandom random) {
        Adviser adviser = Adviser.current();
        if (plies > 0) {
            return adviser.best(position, side, roll, situation, plies);
        }
        List<Candidate> natural = adviser.natural(position, side, roll, situation, NATURAL_PLAYS);
        Endings best = natural.get(0).endings();
        // Nobody overlooks a play that settles the game.
        if (haze == 0 || Math.max(best.winSingle(), Math.max(best.winGammon(), best.winBackgammon())) > 1 - DOUBT) {
            return natural.get(0).number();
        }
        double lapse = lapse(random);
        int chosen = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (Candidate play : natural) {
            double seeming = play.equity() + lapse * gumbel(random);
            if (seeming > highest) {
                chosen = play.number();
                highest = seeming;
            }
        }
        return chosen;
    }

    private CubeDecision cube(Position position, Side onRoll, Situation situation, SeededRandom random) {
        CubeDecision seen = Adviser.current().cube(position, onRoll, situation, plies);
        // Doubling the stake doubles the misjudgement. Nobody is in doubt about a game that is decided.
        double openness = 4 * seen.endings().win() * (1 - seen.endings().win());
        double slip = haze == 0 ? 0 : CUBE_HAZE * openness * lapse(random) * eitherWay(random);
        return new CubeDecision(
                seen.endings(),
                seen.noDouble() + slip,
                seen.take() + 2 * slip,
                seen.beaver() + 4 * slip,
                seen.usable());
    }

    /** The haze of one decision. Attention comes and goes, so most are clear, and a few are far off. */
    private double lapse(SeededRandom random) {
        return -haze * StrictMath.log(random.fraction());
    }

    /** Added to each choice, this noise makes the odds of a play fall exponentially with what it loses. */
    private static double gumbel(SeededRandom random) {
        return -StrictMath.log(-StrictMath.log(random.fraction()) + Double.MIN_NORMAL);
    }

    /** Its equity if it turns a resignation down, with the dice that are on the board. */
    private static double playingOn(Match match, Side side) {
        Snapshot moment = Snapshot.of(match);
        Situation situation = Situation.of(match);
        Adviser adviser = Adviser.current();
        Roll dice = moment.dice();
        double equity = dice == null
                ? situation.equity(
                        adviser.outlook(moment.position(), moment.onRoll(), situation, Adviser.FULL_DEPTH),
                        moment.onRoll())
                : adviser.rank(moment.position(), moment.onRoll(), dice, situation, Adviser.FULL_DEPTH)
                        .get(0)
                        .equity();
        return moment.onRoll() == side ? equity : -equity;
    }

    /** As likely above zero as below. */
    private static double eitherWay(SeededRandom random) {
        double up = gumbel(random);
        return (up - gumbel(random)) / 2;
    }
}
