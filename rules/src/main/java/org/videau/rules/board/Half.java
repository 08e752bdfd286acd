package org.videau.rules.board;

/** One side of a mutable {@link Board}: its checker counts, and bit masks kept in step with them (bit n is point n). */
final class Half {
    final int[] counts = new int[Position.BAR + 1];

    /** Points with a checker, the bar included. */
    int occupied;

    /** Points with two checkers or more. */
    int stacked;

    void load(Position position, Side side) {
        occupied = 0;
        stacked = 0;
        for (int point = 1; point <= Position.BAR; point++) {
            set(point, position.checkers(side, point));
        }
    }

    void copy(Half other) {
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
        occupied = other.occupied;
        stacked = other.stacked;
    }

    void add(int point, int change) {
        set(point, counts[point] + change);
    }

    private void set(int point, int count) {
        counts[point] = count;
        int others = ~(1 << point);
        // The sign bit answers "count > n" without a branch that random play would mispredict.
        occupied = (occupied & others) | ((-count >>> 31) << point);
        stacked = (stacked & others) | (((1 - count) >>> 31) << point);
    }

    /** The same points as the other side counts them. */
    static int mirror(int points) {
        return Integer.reverse(points) >>> (Integer.SIZE - 1 - Position.BAR);
    }
}
