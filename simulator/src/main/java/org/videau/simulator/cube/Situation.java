package org.videau.simulator.cube;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.function.ToDoubleFunction;
import org.videau.rules.board.Side;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Cube;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.simulator.eval.Outlook;
import org.videau.simulator.eval.Stakes;

/**
 * The options, the score and the cube: all that decides what a position is worth, besides the checkers. Its equities
 * are normalised, so that winning and losing the cube's value are 1 and -1.
 */
public final class Situation {
    private static final double LEAST_SWING = 1e-9;

    /** One game, in which gammons count. */
    public static final Situation CUBELESS = of(MatchOptions.salon().build(), Score.LOVE_ALL, false, Cube.CENTRED);

    private final Payoffs payoffs;
    private final CubefulValues values;
    private final Cube cube;

    Situation(Payoffs payoffs, Cube cube) {
        this.payoffs = payoffs;
        this.cube = cube;
        values = new CubefulValues(payoffs);
    }

    public static Situation of(Match match) {
        return of(match.options(), match.score(), match.isCrawfordGame(), match.cube());
    }

    public static Situation of(MatchOptions options, Score score, boolean crawfordGame, Cube cube) {
        Situation situation = new Situation(Payoffs.of(options, score, crawfordGame), cube);
        // When a long match is as good as won, one game's worth is lost in rounding. It is then played as at the
        // nearest score where it is not.
        return situation.swing() > LEAST_SWING
                ? situation
                : of(options, score.plus(score.white() > score.red() ? RED : WHITE, 1), crawfordGame, cube);
    }

    /** Whether a side may double, and could gain by it. */
    public boolean canUseCube(Side side) {
        return payoffs.canUse(side, cube);
    }

    /** For the side on roll, before it decides on the cube. */
    public double equity(Outlook outlook, Side onRoll) {
        return normalised(values.value(outlook, onRoll, cube), onRoll);
    }

    /** The chance that the side on roll wins the match, or in an unlimited session this game, without a cube. */
    public double chance(Outlook outlook, Side onRoll) {
        return payoffs.table() == null ? outlook.endings().win() : (1 + values.value(outlook, onRoll, cube)) / 2;
    }

    /** For the side on roll, as it picks up the dice. */
    public double equityWithoutDoubling(Outlook outlook, Side onRoll) {
        return normalised(values.withoutDoubling(outlook, onRoll, cube), onRoll);
    }

    public CubeDecision decision(Outlook outlook, Side onRoll) {
        return new CubeDecision(
                outlook.endings(),
                equityWithoutDoubling(outlook, onRoll),
                normalised(values.taken(outlook, onRoll, cube, 2), onRoll),
                normalised(values.beavered(outlook, onRoll, cube), onRoll),
                canUseCube(onRoll));
    }

    /** The equity of winning the game now, by so much. */
    public double equityOfWin(Side winner, WinKind kind) {
        return normalised(payoffs.win(winner, kind, cube), winner);
    }

    /** What one unit of equity is worth: in a match, a share of the chance of winning it, and otherwise points. */
    public double unit() {
        return swing() / (payoffs.table() == null ? 2 : 4);
    }

    /** Once that side has taken the cube at so many times its value. */
    Situation taken(Side taker, int times) {
        return new Situation(payoffs, new Cube(times * cube.value(), taker));
    }

    /** An equity at another value of the cube, as an equity at this one. */
    double inOwnTerms(Situation other, double equity, Side side) {
        return normalised(other.value(equity, side), side);
    }

    /** The reverse of normalising. */
    double value(double equity, Side side) {
        return (equity + 1) * swing() / 2 - payoffs.win(side.opponent(), cube.value());
    }

    /** What looking ahead plays for, normalised. Under the Jacoby rule that still includes gammons, since the cube will be turned. */
    Stakes stakes(Side side) {
        Cube turned = new Cube(cube.value(), side);
        ToDoubleFunction<WinKind> won = kind -> normalised(payoffs.win(side, kind, turned), side);
        ToDoubleFunction<WinKind> lost = kind -> normalised(-payoffs.win(side.opponent(), kind, turned), side);
        return new Stakes(
                1,
                won.applyAsDouble(WinKind.GAMMON),
                won.applyAsDouble(WinKind.BACKGAMMON),
                -1,
                lost.applyAsDouble(WinKind.GAMMON),
                lost.applyAsDouble(WinKind.BACKGAMMON));
    }

    /** Whether a double may be beavered. */
    boolean allowsABeaver() {
        return payoffs.options().beaver() && payoffs.allows(4 * cube.value());
    }

    private double normalised(double value, Side side) {
        return 2 * (value + payoffs.win(side.opponent(), cube.value())) / swing() - 1;
    }

    private double swing() {
        return payoffs.win(WHITE, cube.value()) + payoffs.win(RED, cube.value());
    }
}
