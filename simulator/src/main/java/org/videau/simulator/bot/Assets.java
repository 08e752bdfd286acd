package org.videau.simulator.bot;

import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/** What one side has on the board, counted in pips: a point or a prime is worth so many pips of lead. */
final class Assets {
    /** By point, from the 1-point up. Home points and the bar point block; the last few are anchors. */
    private static final double[] POINT_VALUES = {
        0, 1.5, 3, 5, 7.5, 9, 9, 6.5, 5, 3.5, 2.5, 2, 1, 2, 0.5, 0.5, 0.5, 0.5, 4, 4, 6, 5.5, 3.5, 2, 1.5
    };

    /** Rolls in 36 that hit a blot at this distance on an open board. */
    private static final int[] SHOTS = {0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3};

    private static final int LONGEST_PRIME = 6;

    private final int[] own = new int[Position.BAR + 1];

    /** The opponent's checkers, by this side's count of the points; their bar is 0. */
    private final int[] other = new int[Position.BAR + 1];

    Assets(Position position, Side side) {
        for (int point = 0; point <= Position.BAR; point++) {
            own[point] = position.checkers(side, point);
            other[point] = position.checkers(side.opponent(), Position.facing(point));
        }
    }

    /** Points, primes and builders, less stacks and checkers buried too deep to use. */
    double structure() {
        int rearOpponent = rearOpponent();
        double value = 0;
        int run = 0;
        int prime = 0;
        for (int point = 1; point <= Position.POINTS; point++) {
            boolean inTheWay = point > rearOpponent;
            if (own[point] >= 2) {
                value += inTheWay
                        ? POINT_VALUES[point]
                        : point <= Position.HOME_POINTS ? POINT_VALUES[point] / 2 + 1 : 0;
                value -= 0.7 * Math.max(0, own[point] - (point <= 2 ? 2 : 3));
            } else if (own[point] == 1 && point <= 2) {
                value -= 2;
            }
            run = own[point] >= 2 && inTheWay ? run + 1 : 0;
            prime = Math.max(prime, Math.min(run, LONGEST_PRIME));
            value -= point > 18 ? 2.0 * own[point] : 0;
        }
        double homePoints = homePoints();
        return value + 0.6 * prime * prime + other[0] * (3 + 0.45 * homePoints * homePoints) + 2.0 * own[Position.OFF];
    }

    /** What the blots stand to lose on the opponent's next roll. */
    double exposure(int opposingHomePoints) {
        double loss = 0;
        for (int point = 1; point <= Position.POINTS; point++) {
            if (own[point] == 1) {
                loss += hitChance(point)
                        * (Position.BAR
                                - point
                                + 5
                                + 0.7 * opposingHomePoints * opposingHomePoints
                                + 2.0 * own[Position.OFF]);
            }
        }
        return loss;
    }

    int homePoints() {
        int points = 0;
        for (int point = 1; point <= Position.HOME_POINTS; point++) {
            points += own[point] >= 2 ? 1 : 0;
        }
        return points;
    }

    /** Shooters are taken as independent. One that must wait for a checker to enter has about half a roll. */
    private double hitChance(int blot) {
        double missed = 1;
        for (int from = Math.max(0, blot - SHOTS.length + 1); from < blot; from++) {
            if (other[from] > 0) {
                double hampered = from == 0 || other[0] == 0 ? 1 : other[0] == 1 ? 0.55 : 0.1;
                missed *= 1 - hampered * SHOTS[blot - from] / 36;
            }
        }
        return 1 - missed;
    }

    private int rearOpponent() {
        int point = 0;
        while (point < Position.BAR && other[point] == 0) {
            point++;
        }
        return point;
    }
}
