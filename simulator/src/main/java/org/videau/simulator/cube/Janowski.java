package org.videau.simulator.cube;

import org.videau.rules.board.Side;
import org.videau.rules.match.Cube;
import org.videau.simulator.eval.Endings;
import org.videau.simulator.eval.Outlook;

/**
 * A position's value with the cube, from its cubeless chances, by Rick Janowski's method: part of the way from a dead
 * cube, which is never turned, to a live one, which is always turned exactly at the opponent's take point.
 */
final class Janowski {
    /** Redoubles further off than this move a take point by less than a thousandth. */
    private static final int REDOUBLES = 4;

    private static final double CONTACT_EFFICIENCY = 0.68;

    private final Payoffs payoffs;
    private final Side onRoll;
    private final Endings own;
    private final Endings other;
    private final double efficiency;

    Janowski(Payoffs payoffs, Outlook outlook, Side onRoll) {
        this.payoffs = payoffs;
        this.onRoll = onRoll;
        own = outlook.endings();
        other = own.opposite();
        // The shorter the race, the further one roll carries it past a take point.
        efficiency = switch (outlook.kind()) {
            case CONTACT -> CONTACT_EFFICIENCY;
            case RACE -> Math.max(0.6, Math.min(0.7, 0.55 + outlook.pips() / 800.0));
            case BEAR_OFF -> Math.min(0.6, outlook.pips() / 25.0);
            case OVER -> 0;
        };
    }

    /** For the side on roll, if it does not double now. */
    double value(Cube cube) {
        Side opponent = onRoll.opponent();
        Knot lost = new Knot(0, -meanWin(opponent, cube));
        Knot won = new Knot(1, meanWin(onRoll, cube));
        Knot cashes = ceiling(onRoll, cube, REDOUBLES);
        Knot passes = ceiling(opponent, cube, REDOUBLES).opposite();
        double chance = own.win();
        double live = chance > cashes.chance()
                ? cashes.towards(won, chance)
                : chance < passes.chance() ? lost.towards(passes, chance) : passes.towards(cashes, chance);
        double usual = efficiency * live + (1 - efficiency) * lost.towards(won, chance);
        // A cube that costs nothing to turn is turned at once, unless playing on is worth more, so none of it is
        // wasted.
        if (payoffs.isFree(onRoll, cube)) {
            return chance > cashes.chance() ? Math.max(usual, cashes.value()) : live;
        }
        if (payoffs.isFree(opponent, cube)) {
            return chance < passes.chance() ? Math.min(usual, passes.value()) : live;
        }
        return usual;
    }

    /** Where a side's straight climb ends: where it cashes with a live cube, or else at the win. */
    private Knot ceiling(Side side, Cube cube, int redoubles) {
        if (redoubles == 0 || !payoffs.canUse(side, cube)) {
            return new Knot(1, meanWin(side, cube));
        }
        Side taker = side.opponent();
        Cube taken = new Cube(2 * cube.value(), taker);
        double cash = payoffs.win(side, cube.value());
        double worst = -meanWin(side, taken);
        Knot best = ceiling(taker, taken, redoubles - 1);
        double takePoint = best.chance() * (-cash - worst) / (best.value() - worst);
        return new Knot(1 - takePoint, cash);
    }

    private double meanWin(Side side, Cube cube) {
        return payoffs.meanWin(side, side == onRoll ? own : other, cube);
    }

    /** A value at some chance of winning. */
    private record Knot(double chance, double value) {
        Knot opposite() {
            return new Knot(1 - chance, -value);
        }

        double towards(Knot next, double at) {
            return next.chance <= chance
                    ? next.value
                    : value + (next.value - value) * (at - chance) / (next.chance - chance);
        }
    }
}
