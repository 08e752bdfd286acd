package org.videau.simulator.eval;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;

/** What one side's 36 rolls could do to the other's blots. It is counted from bit masks, and not by playing them. */
final class Shots {
    /** Rolls that hit. */
    int hits;

    /** Rolls that reach two blots. */
    int doubleHits;

    /** Rolls that make a point on a blot. */
    int pointings;

    /** The pips that the best hit costs, summed over the rolls. */
    int pipsLost;

    private final int[] reached = new int[Roll.FACES + 1];
    private int blots;
    private int open;
    private int standing;
    private int onBar;

    void count(Board board, Side shooter) {
        hits = 0;
        doubleHits = 0;
        pointings = 0;
        pipsLost = 0;
        int occupied = board.occupied(shooter);
        blots = Points.mirror(Points.blots(board, shooter.opponent())) & (Integer.highestOneBit(occupied) - 1);
        if (blots == 0) {
            return;
        }
        open = Points.BOARD & ~Points.mirror(board.stacked(shooter.opponent()));
        standing = occupied & Points.BOARD;
        onBar = board.checkers(shooter, Position.BAR);
        for (int die = 1; die <= Roll.FACES; die++) {
            reached[die] = ((onBar > 0 ? Points.BAR : standing) >>> die) & open;
            countDouble(die, board.stacked(shooter) & Points.BOARD);
            for (int low = 1; low < die; low++) {
                countMixed(die, low);
            }
        }
    }

    private void countMixed(int high, int low) {
        int first = reached[high] | reached[low];
        int second = onBar > 1 ? 0 : then(high, low) | then(low, high);
        int hit = (first | second) & blots;
        boolean twice = Integer.bitCount(hit) > 1
                && (onBar > 0
                        ? (first & blots) != 0
                        : bothHit(high, low) || hitsOnTheWay(high, low) || hitsOnTheWay(low, high));
        int together = onBar == 0
                ? reached[high] & reached[low]
                : onBar == 1 ? (reached[high] & (standing >>> low)) | (reached[low] & (standing >>> high)) : 0;
        add(2, hit, twice, (together & blots) != 0);
    }

    /** Where the second die lands once the first is played: by that same checker, or by any after an entry. */
    private int then(int first, int second) {
        return (onBar > 0 && reached[first] != 0 ? reached[first] | standing : reached[first]) >>> second;
    }

    private boolean bothHit(int high, int low) {
        return (reached[high] & blots) != 0 && (reached[low] & blots) != 0;
    }

    private boolean hitsOnTheWay(int first, int second) {
        return (((reached[first] & blots) >>> second) & blots) != 0;
    }

    private void countDouble(int die, int stacked) {
        if (reached[die] == 0) {
            return;
        }
        int landed = onBar > 0 ? reached[die] : 0;
        int from = standing | landed;
        for (int move = onBar; move < 4; move++) {
            from = (from >>> die) & open;
            landed |= from;
        }
        int pairs = (onBar > 2 ? 0 : stacked) | (onBar > 1 ? Points.BAR : 0);
        add(1, landed & blots, Integer.bitCount(landed & blots) > 1, ((pairs >>> die) & blots) != 0);
    }

    private void add(int rolls, int hit, boolean twice, boolean pointing) {
        hits += hit == 0 ? 0 : rolls;
        doubleHits += twice ? rolls : 0;
        pointings += pointing ? rolls : 0;
        pipsLost += rolls * Points.rearmost(hit);
    }
}
