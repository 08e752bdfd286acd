package org.videau.simulator.eval;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;

/**
 * Describes a position to a network: the side on roll, then the other. For each there is the checker count of every
 * point, then what a player would see at a glance and a small network would be slow to work out. The divisors only
 * bring the values near 1. Any change here needs new weights.
 */
final class Inputs {
    /** One, two, three, or more checkers; then how many more. */
    private static final int PER_POINT = 5;

    private static final int MEASURES = 23;
    private static final int PER_SIDE = Position.BAR * PER_POINT + MEASURES;

    static final int COUNT = 2 * PER_SIDE + 2;

    private static final float ROLLS = Roll.FACES * Roll.FACES;

    private final Shots shots = new Shots();
    private final Signals signals;
    private int next;

    Inputs(Signals signals) {
        this.signals = signals;
    }

    void describe(Board board) {
        signals.clear();
        Side side = board.onRoll();
        describe(board, side, 0);
        describe(board, side.opponent(), PER_SIDE);
        int own = Points.pips(board, side);
        int other = Points.pips(board, side.opponent());
        next = 2 * PER_SIDE;
        put((other - own) / 40f);
        // A race's luck grows as the root of its length, and being on roll is worth four pips.
        put((other - own + 4) / (float) Math.sqrt(own + other) / 3);
    }

    private void describe(Board board, Side side, int first) {
        for (int left = board.occupied(side); left != 0; left &= left - 1) {
            int point = Integer.numberOfTrailingZeros(left);
            int checkers = board.checkers(side, point);
            int unit = first + (point - 1) * PER_POINT;
            signals.add(unit + Math.min(checkers, 4) - 1, 1);
            signals.add(unit + 4, Math.max(0, checkers - 4) / 2f);
        }
        next = first + Position.BAR * PER_POINT;
        int off = Position.CHECKERS - Points.checkersLeft(board, side);
        put(off / 5f);
        put(Math.min(off, 1));
        put(Math.max(0, off - 8) / 3f);
        if (Points.isRace(board)) {
            race(board, side);
        } else {
            attack(board, side);
            blockade(board, side);
            rear(board, side);
            army(board, side);
        }
    }

    private void race(Board board, Side side) {
        int pipsToHome = 0;
        int crossings = 0;
        for (int left = board.occupied(side) & ~Points.HOME; left != 0; left &= left - 1) {
            int point = Integer.numberOfTrailingZeros(left);
            pipsToHome += board.checkers(side, point) * (point - Position.HOME_POINTS);
            crossings += board.checkers(side, point) * ((point - 1) / Position.HOME_POINTS);
        }
        put(Points.pips(board, side) / 50f - 1);
        put(pipsToHome / 20f);
        put(crossings / 5f);
        put(Points.checkersLeft(board, side) % 2);
        put(crossings % 2);
    }

    private void attack(Board board, Side side) {
        shots.count(board, side);
        put(shots.hits / 15f);
        put(shots.doubleHits / 8f);
        put(shots.pointings / 8f);
        put(shots.pipsLost / ROLLS / 6);
    }

    private void blockade(Board board, Side side) {
        int held = board.stacked(side) & Points.BOARD;
        int chased = Points.rearmost(board.occupied(side.opponent()));
        int prime = 0;
        for (int run = held & -(1 << Position.facing(chased)); run != 0; run &= run >>> 1) {
            prime++;
        }
        int closed = Integer.bitCount(held & Points.HOME);
        float shutOut = closed * closed / ROLLS;
        int entering = board.checkers(side.opponent(), Position.BAR);
        float contained = 1 - Escapes.fewest(chased, held) / ROLLS;
        put(2 * (0.4f - Escapes.from(chased, held) / ROLLS));
        put(2 * contained * contained - 0.5f);
        put(1 - 2 * Escapes.fewest(Position.BAR, held) / ROLLS);
        put((prime - 2) / 2f);
        put(2 * shutOut - 0.5f);
        put(2 * shutOut * Math.min(entering, 3));
    }

    private void rear(Board board, Side side) {
        int rearmost = Points.rearmost(board.occupied(side));
        int anchors = board.stacked(side) & Points.FAR_HOME;
        put((rearmost - 20) / 6f);
        put(anchors == 0 ? 0 : (Position.BAR - Integer.numberOfTrailingZeros(anchors)) / 4f);
        put(Math.max(0, Integer.bitCount(anchors) - 1));
        put(Integer.bitCount(Points.blots(board, side)) / 2f - 0.5f);
    }

    private void army(Board board, Side side) {
        int clear = Position.facing(Points.rearmost(board.occupied(side.opponent())));
        int pipsToPass = 0;
        int sparePips = 0;
        int inZone = 0;
        int buried = 0;
        int back = 0;
        int mobility = 0;
        for (int left = board.occupied(side); left != 0; left &= left - 1) {
            int point = Integer.numberOfTrailingZeros(left);
            int checkers = board.checkers(side, point);
            pipsToPass += checkers * Math.max(0, point - clear + 1);
            mobility += checkers
                    * Math.max(0, point - Position.HOME_POINTS)
                    * Escapes.from(point, board.stacked(side.opponent()));
            if (point > 18) {
                back += checkers;
            } else {
                // What can be played before a home point has to be given up.
                sparePips +=
                        (point > Position.HOME_POINTS ? checkers : Math.max(0, checkers - 2)) * Math.max(0, point - 3);
                inZone += point <= 11 && point > clear ? checkers : 0;
                buried += point <= 2 ? checkers : 0;
            }
        }
        put(pipsToPass / 70f - 1);
        put(sparePips / 40f - 1);
        put((inZone - 8) / 4f);
        put(buried / 3f);
        put((back - 2) / 2f);
        put(mobility / ROLLS / 35 - 1);
    }

    private void put(float value) {
        signals.add(next++, value);
    }
}
