package org.videau.simulator.referee;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Rule;
import org.videau.rules.board.Side;
import org.videau.rules.game.CubeAction;
import org.videau.rules.match.Cube;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.rules.match.TimeControl;

/** The referee's own score sheet, cube and clock. It reads R21 to R25 afresh, one event at a time. */
final class PlainMatch {
    private final MatchOptions options;
    private final int[] score;
    private final long[] reserve = new long[2];
    private final long[] thought = new long[2];
    private int games;
    private int gamesAtOneAway;
    private boolean stopped;
    private int cube = 1;
    private @Nullable Side owner;
    private @Nullable Side doubler;
    private boolean justBeavered;
    private int ties;

    PlainMatch(MatchOptions options) {
        this.options = options;
        score = new int[] {
            options.startingScore().white(), options.startingScore().red()
        };
        gamesAtOneAway = options.crawfordPlayed() ? 1 : 0;
        TimeControl clock = options.clock();
        double points = options.length() == 0
                ? options.games()
                : options.length() - (options.reserveFollowsScore() ? (score[0] + score[1]) / 2.0 : 0);
        Arrays.fill(reserve, clock == null ? Long.MAX_VALUE : Math.round(clock.secondsPerPoint() * 1000 * points));
    }

    Score score() {
        return new Score(score[0], score[1]);
    }

    Cube cube() {
        return new Cube(cube, owner);
    }

    boolean isOver() {
        return stopped
                || isFlagged()
                || (options.length() > 0 && (score[0] >= options.length() || score[1] >= options.length()))
                || (options.games() > 0 && games >= options.games());
    }

    boolean isFlagged() {
        return reserve[0] <= 0 || reserve[1] <= 0;
    }

    /** The rule that forbids a cube action, if any. {@code toRoll} is null when nobody is about to roll. */
    @Nullable
    Rule objection(Side side, CubeAction action, @Nullable Side toRoll, boolean firstTurn) {
        if (!options.cube()) {
            return Rule.R25;
        }
        if (options.crawford() && isOneAway() && gamesAtOneAway == 0) {
            return Rule.R23;
        }
        boolean answering = doubler == side.opponent();
        return switch (action) {
            case DOUBLE ->
                toRoll != side || firstTurn || doubler != null || (owner != null && owner != side)
                        ? Rule.R21
                        : limit(2);
            case TAKE, PASS -> answering ? null : Rule.R21;
            case BEAVER -> !options.beaver() ? Rule.R25 : answering ? limit(4) : Rule.R21;
            case RACCOON -> options.raccoon() && justBeavered && toRoll == side ? limit(2) : Rule.R25;
        };
    }

    private @Nullable Rule limit(int factor) {
        return cube * factor > (options.cubeLimit() > 0 ? options.cubeLimit() : 32_768) ? Rule.R25 : null;
    }

    private boolean isOneAway() {
        return Math.max(score[0], score[1]) + 1 == options.length();
    }

    void cubeUsed(Side side, CubeAction action) {
        doubler = action == CubeAction.DOUBLE ? side : null;
        justBeavered = action == CubeAction.BEAVER;
        moveMade();
        if (action == CubeAction.PASS) {
            gameWon(side.opponent(), 1);
        } else if (action == CubeAction.RACCOON) {
            cube *= 2;
        } else if (action != CubeAction.DOUBLE) {
            cube *= action == CubeAction.BEAVER ? 4 : 2;
            owner = side;
        }
    }

    void openingTied() {
        if (ties++ < options.automaticDoubles() && limit(2) == null) {
            cube *= 2;
        }
    }

    void rolled() {
        justBeavered = false;
    }

    void moveMade() {
        Arrays.fill(thought, 0);
    }

    void thinks(Side side, long millis) {
        TimeControl clock = options.clock();
        if (clock != null) {
            long delay = clock.delaySeconds() * 1000L;
            long chargedBefore = Math.max(0, thought[side.ordinal()] - delay);
            thought[side.ordinal()] += millis;
            reserve[side.ordinal()] -= Math.max(0, thought[side.ordinal()] - delay) - chargedBefore;
        }
    }

    /** Whether an option, and not the board, decides what a game of this size is worth. */
    boolean discounts(int size) {
        return size > 1 && (!options.gammons() || (options.jacoby() && owner == null));
    }

    void gameWon(Side winner, int size) {
        gamesAtOneAway += isOneAway() ? 1 : 0;
        score[winner.ordinal()] += cube * (discounts(size) ? 1 : size);
        games++;
        cube = 1;
        owner = null;
        ties = 0;
        justBeavered = false;
        moveMade();
    }

    void stop() {
        stopped = true;
    }
}
