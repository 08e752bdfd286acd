package org.videau.rules.board;

/** Where one side's checkers are: four bits for each of its 26 places, so that copying and comparing cost little. */
record Checkers(long near, long far) {
    private static final int PLACES_PER_WORD = 16;

    static final Checkers ALL_OFF = new Checkers(Position.CHECKERS, 0);

    int on(int point) {
        return (int) ((point < PLACES_PER_WORD ? near : far) >>> shift(point)) & 0xF;
    }

    Checkers move(int from, int to, int count) {
        return add(from, -count).add(to, count);
    }

    private Checkers add(int point, long count) {
        long change = count << shift(point);
        return point < PLACES_PER_WORD ? new Checkers(near + change, far) : new Checkers(near, far + change);
    }

    private static int shift(int point) {
        return 4 * (point % PLACES_PER_WORD);
    }
}
