package org.videau.simulator.cube;

import org.videau.rules.board.Side;
import org.videau.rules.match.Cube;
import org.videau.simulator.eval.Outlook;

/** Values an outlook for the side on roll, in {@link Payoffs}' units, with the right cube action at each of its turns. */
record CubefulValues(Payoffs payoffs) {
    double value(Outlook outlook, Side onRoll, Cube cube) {
        double held = withoutDoubling(outlook, onRoll, cube);
        if (outlook.kind() == Outlook.Kind.OVER || !payoffs.canUse(onRoll, cube)) {
            return held;
        }
        double taken = taken(outlook, onRoll, cube, 2);
        // A beaver only makes a losing double worse.
        double answered = taken < 0 ? Math.min(taken, beavered(outlook, onRoll, cube)) : taken;
        return Math.max(held, Math.min(answered, payoffs.win(onRoll, cube.value())));
    }

    double withoutDoubling(Outlook outlook, Side onRoll, Cube cube) {
        return outlook.afterRolls().isEmpty()
                ? new Janowski(payoffs, outlook, onRoll).value(cube)
                : -outlook.meanAfterRolls(next -> value(next, onRoll.opponent(), cube));
    }

    /** Once the opponent holds the cube at so many times its value. Infinite past the limit, so that no taker chooses it. */
    double taken(Outlook outlook, Side onRoll, Cube cube, int times) {
        return payoffs.allows(times * cube.value())
                ? withoutDoubling(outlook, onRoll, new Cube(times * cube.value(), onRoll.opponent()))
                : Double.POSITIVE_INFINITY;
    }

    double beavered(Outlook outlook, Side onRoll, Cube cube) {
        return payoffs.options().beaver() ? taken(outlook, onRoll, cube, 4) : Double.POSITIVE_INFINITY;
    }
}
