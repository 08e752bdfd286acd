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

    /** Twice an input's number, and one more if it is taken away. An input may come several times. */
    final int[] terms = new int[2 * Position.CHECKERS];

    int size;

    /** For learning, which works on the network itself. */
    void addTo(Signals signals) {
        for (int term = 0; term < size; term++) {
            signals.add(terms[term] / 2, terms[term] % 2 == 0 ? 1 : -1);
        }
    }

    /** What all the plays share. */
    void before(Board board) {
        size = 0;
        for (int point = 1; point <= Position.BAR; point++) {
            change(0, point, 0, board.checkers(board.onRoll(), point));
            change(PER_SIDE, point, 0, board.checkers(board.onRoll().opponent(), point));
        }
    }

    /** What one play adds, and takes away. */
    void after(Board before, Board after) {
        size = 0;
        Side mover = before.onRoll();
        Side other = mover.opponent();
        int borneOff = 0;
        for (int left = after.touched(); left != 0; left &= left - 1) {
            int point = Integer.numberOfTrailingZeros(left);
            change(0, point, before.checkers(mover, point), after.checkers(mover, point));
            borneOff += before.checkers(mover, point) - after.checkers(mover, point);
        }
        int hit = before.occupied(other) & ~after.occupied(other);
        for (int left = hit == 0 ? 0 : hit | Points.BAR; left != 0; left &= left - 1) {
            int point = Integer.numberOfTrailingZeros(left);
            change(PER_SIDE, point, before.checkers(other, point), after.checkers(other, point));
        }
        int blots = Points.mirror(Points.blots(after, mover));
        int hittingDice = 0;
        for (int die = 1; die <= Roll.FACES; die++) {
            hittingDice += Integer.signum((after.occupied(other) >>> die) & blots);
        }
        add(SHOTS + hittingDice);
        add(Points.isRace(after) ? RACE : BLOTS + Math.min(MOST_BLOTS, Integer.bitCount(blots)));
        add(REAR + Points.rearmost(after.occupied(mover)));
        for (; borneOff > 0; borneOff--) {
            add(OFF);
        }
    }

    private void add(int input) {
        terms[size++] = 2 * input;
    }

    private void change(int first, int point, int from, int to) {
        for (int checker = Math.min(from, to); checker < Math.max(from, to); checker++) {
            terms[size++] =
                    2 * (first + (point - 1) * PER_POINT + Math.min(checker, PER_POINT - 1)) + (to > from ? 0 : 1);
        }
    }
}
