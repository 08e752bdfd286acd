package org.videau.simulator.eval;

import static org.videau.rules.board.Side.WHITE;

import java.util.Arrays;
import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/**
 * Numbers the 54,264 ways that up to 15 checkers can stand in a home board. Fewer checkers come first, and every play
 * leads to a lower number, so a table can be filled in order.
 */
final class HomeBoards {
    /** {@code WAYS[points][checkers]}: the ways to stand fewer than so many checkers on so many points. */
    private static final int[][] WAYS = new int[Position.HOME_POINTS + 1][Position.CHECKERS + 2];

    static {
        Arrays.fill(WAYS[0], 1, Position.CHECKERS + 2, 1);
        for (int points = 1; points < WAYS.length; points++) {
            for (int checkers = 1; checkers < WAYS[points].length; checkers++) {
                WAYS[points][checkers] = WAYS[points][checkers - 1] + WAYS[points - 1][checkers];
            }
        }
    }

    private HomeBoards() {}

    /** How many have at most so many checkers. */
    static int upTo(int checkers) {
        return WAYS[Position.HOME_POINTS][checkers + 1];
    }

    static int number(Board board, Side side) {
        int number = 0;
        int checkers = 0;
        for (int points = 1; points <= Position.HOME_POINTS; points++) {
            checkers += board.checkers(side, Position.HOME_POINTS + 1 - points);
            number += WAYS[points][checkers];
        }
        return number;
    }

    /** That home board for White, against a lone checker of Red's. */
    static Position position(int number) {
        int[] fromPointUp = new int[Position.BAR + 2];
        int rest = number;
        for (int point = 1; point <= Position.HOME_POINTS; point++) {
            int[] ways = WAYS[Position.HOME_POINTS + 1 - point];
            while (ways[fromPointUp[point] + 1] <= rest) {
                fromPointUp[point]++;
            }
            rest -= ways[fromPointUp[point]];
        }
        return Position.of(
                (side, point) -> side == WHITE ? fromPointUp[point] - fromPointUp[point + 1] : point == 1 ? 1 : 0);
    }

    /** For each roll, the home boards that it can lead to. The two boards are scratch space. */
    static int[][] results(int number, Board board, Board after) {
        board.reset(position(number), WHITE);
        int[][] results = new int[Rolls.COUNT][];
        for (int roll = 0; roll < Rolls.COUNT; roll++) {
            results[roll] = new int[Rolls.roll(board, roll)];
            for (int play = 0; play < results[roll].length; play++) {
                after.follow(board, play);
                results[roll][play] = number(after, WHITE);
            }
        }
        return results;
    }
}
