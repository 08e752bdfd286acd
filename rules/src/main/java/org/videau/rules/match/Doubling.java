package org.videau.rules.match;

import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Game;
import org.videau.rules.game.Phase;

/** The cube during one game, and the exchange that turns it (R21). */
record Doubling(Cube cube, Stage stage, int automaticDoubles) {
    static final Doubling START = new Doubling(Cube.CENTRED, Stage.QUIET, 0);

    enum Stage {
        QUIET,
        OFFERED,
        /** The doubler may still raccoon, until they roll. */
        BEAVERED
    }

    Doubling quiet() {
        return new Doubling(cube, Stage.QUIET, automaticDoubles);
    }

    Doubling afterTiedOpening(MatchOptions options) {
        return automaticDoubles < options.automaticDoubles() && cube.value() < limit(options)
                ? new Doubling(new Cube(cube.value() * 2, null), stage, automaticDoubles + 1)
                : this;
    }

    /** A pass leaves the cube as it is: ending the game is the match's business. */
    Doubling apply(Action.UseCube use, Game game, MatchOptions options) {
        Side side = use.side();
        boolean onRoll = game.phase().equals(new Phase.ToRoll(side));
        return switch (use.action()) {
            case DOUBLE -> {
                require(onRoll && stage != Stage.OFFERED, Rule.R21, "cube.beforeRolling", side);
                require(game.turnsPlayed() > 0, Rule.R21, "cube.firstTurn", side);
                require(cube.owner() != side.opponent(), Rule.R21, "cube.notYours", side.opponent());
                requireRoom(2, options);
                yield new Doubling(cube, Stage.OFFERED, automaticDoubles);
            }
            case TAKE, PASS -> {
                require(stage == Stage.OFFERED && !onRoll, Rule.R21, "cube.noOffer", side);
                yield use.action() == CubeAction.PASS ? quiet() : turned(2, side, Stage.QUIET, options);
            }
            case BEAVER -> {
                require(options.beaver(), Rule.R25, "cube.noBeaver", side);
                require(stage == Stage.OFFERED && !onRoll, Rule.R21, "cube.noOffer", side);
                yield turned(4, side, Stage.BEAVERED, options);
            }
            case RACCOON -> {
                require(options.raccoon() && stage == Stage.BEAVERED && onRoll, Rule.R25, "cube.noRaccoon", side);
                yield turned(2, side.opponent(), Stage.QUIET, options);
            }
        };
    }

    private Doubling turned(int factor, Side owner, Stage next, MatchOptions options) {
        requireRoom(factor, options);
        return new Doubling(new Cube(cube.value() * factor, owner), next, automaticDoubles);
    }

    private void requireRoom(int factor, MatchOptions options) {
        if (cube.value() * factor > limit(options)) {
            throw new RuleException(Rule.R25, "cube.limit", limit(options));
        }
    }

    private static int limit(MatchOptions options) {
        return options.cubeLimit() == 0 ? Cube.MAX_VALUE : options.cubeLimit();
    }

    private static void require(boolean allowed, Rule rule, String reason, Side side) {
        if (!allowed) {
            throw new RuleException(rule, reason, side.label());
        }
    }
}
