package org.videau.simulator.eval;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;

/**
 * Describes the position after a play to the shortlisting network. Each checker has its own input (the third on the
 * 8-point, say), so the plays of a roll differ by a few inputs, and only those need adding.
 */
final class ShortlistInputs {
    private static final int PER_POINT = 6;
    private static final int PER_SIDE = Position.BAR * PER_POINT;
    private static final int MOST_BLOTS = 6;
    private static final int SHOTS = 2 * PER_SIDE;
    private static final int BLOTS = SHOTS + Roll.FACES + 1;
    private static final int RACE = BLOTS + MOST_BLOTS + 1;
    private static final int REAR = RACE + 1;
    private static final int OFF = REAR + Position.BAR + 1;

    static final int COUNT = OFF + 1;

    private ShortlistInputs() {}

    /** What all the plays share. */
    static void before(Board board, Signals signals) {
        Side mover = board.onRoll();
        for (int point = 1; point <= Position.BAR; point++) {
            change(0, point, 0, board.checkers(mover, point), signals);
            change(PER_SIDE, point, 0, board.checkers(mover.opponent(), point), signals);
        }
    }

    /** What one play adds, and takes away. */
    static void after(Board before, Board after, Signals signals) {
        Side mover = before.onRoll();
        Side other = mover.opponent();
        int borneOff = 0;
        for (int left = before.occupied(mover) | after.occupied(mover); left != 0; left &= left - 1) {
            int point = Integer.numberOfTrailingZeros(left);
            change(0, point, before.checkers(mover, point), after.checkers(mover, point), signals);
            borneOff += before.checkers(mover, point) - after.checkers(mover, point);
        }
        int hit = before.occupied(other) & ~after.occupied(other);
        for (int left = hit == 0 ? 0 : hit | Points.BAR; left != 0; left &= left - 1) {
            int point = Integer.numberOfTrailingZeros(left);
            change(PER_SIDE, point, before.checkers(other, point), after.checkers(other, point), signals);
        }
        int blots = Points.mirror(Points.blots(after, mover));
        int hittingDice = 0;
        for (int die = 1; die <= Roll.FACES; die++) {
            hittingDice += Integer.signum((after.occupied(other) >>> die) & blots);
        }
        signals.add(SHOTS + hittingDice, 1);
        signals.add(Points.isRace(after) ? RACE : BLOTS + Math.min(MOST_BLOTS, Integer.bitCount(blots)), 1);
        signals.add(REAR + Points.rearmost(after.occupied(mover)), 1);
        signals.add(OFF, borneOff);
    }

    private static void change(int first, int point, int from, int to, Signals signals) {
        for (int checker = Math.min(from, to); checker < Math.max(from, to); checker++) {
            signals.add(first + (point - 1) * PER_POINT + Math.min(checker, PER_POINT - 1), to > from ? 1 : -1);
        }
    }
}
