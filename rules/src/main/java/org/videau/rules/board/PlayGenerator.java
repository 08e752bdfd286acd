package org.videau.rules.board;

/**
 * The move generator. It reaches each resulting position exactly once, so nothing has to be compared or thrown away.
 * Sets of points are bit masks in the mover's numbering: bit n is point n, and bit 25 the bar.
 */
final class PlayGenerator {
    private static final int BAR = 1 << Position.BAR;
    private static final int POINTS = BAR - 2;
    private static final int BEYOND_HOME = 1 << (Position.HOME_POINTS + 1);
    private static final int MOVES_IN_A_DOUBLE = 4;

    private final PlayFamilies plays = new PlayFamilies();
    private int open;

    int generate(Half mover, Half opponent, int high, int low) {
        plays.clear();
        open = POINTS & ~Half.mirror(opponent.stacked);
        if (high == low) {
            // R09: as many of the four as possible.
            for (int moves = MOVES_IN_A_DOUBLE; moves > 0 && plays.size() == 0; moves--) {
                addDoubles(mover.counts, mover.occupied, high, Position.BAR, 0, moves - 1, PackedPlay.NO_MOVE);
            }
        } else {
            addBothDice(mover, POINTS & ~Half.mirror(opponent.occupied), high, low);
            if (plays.size() == 0) {
                addOneDie(mover.occupied, high, low);
            }
        }
        return Math.max(1, plays.size());
    }

    int play(int number) {
        return plays.size() == 0 && number == 0 ? PackedPlay.NO_MOVE : plays.get(number);
    }

    /** The points that a checker can leave with this die (R07, R08, R13 to R17). */
    private int movable(int occupied, int die) {
        int onBoard = occupied & (open << die);
        if (occupied >= BAR) {
            return onBoard & BAR;
        }
        if (occupied >= BEYOND_HOME) {
            return onBoard;
        }
        int exact = 1 << die;
        return onBoard | (occupied < exact ? Integer.highestOneBit(occupied) : occupied & exact);
    }

    /** The occupied points once a checker has left the single point in {@code from}. */
    private static int after(Half mover, int from, int die) {
        return (mover.occupied & ~(from & ~mover.stacked)) | ((from >>> die) & POINTS);
    }

    /**
     * One checker playing both dice ends the same by either route unless it hits on the way, so its small-die-first
     * route is left out when both are quiet. Any other pair of moves is listed with the large die first if it can be.
     */
    private void addBothDice(Half mover, int unopposed, int high, int low) {
        int highFirst = movable(mover.occupied, high);
        // Where the small die would set down a checker whose journey is already listed.
        int repeatedStops = 0;
        for (int left = highFirst; left != 0; ) {
            int from = Integer.highestOneBit(left);
            left ^= from;
            int second = movable(after(mover, from, high), low);
            repeatedStops |= (((second & unopposed & (from >>> high)) << high) >>> low) & unopposed;
            plays.add(pair(from, high, low), second & ~((from & repeatedStops) << low));
        }
        int lowFirst = movable(mover.occupied, low);
        if (isMidJourney(mover)) {
            // The small die then opens no new move to the large one, except for the checker that it has moved.
            lowFirst &= ((open << high) & ~highFirst & ~repeatedStops) << low;
        }
        for (int left = lowFirst; left != 0; left &= left - 1) {
            int from = Integer.lowestOneBit(left);
            // If the small die bears off the rearmost checker, the large die could have done it.
            if (from > 1 << low || (from & highFirst) == 0) {
                int second = movable(after(mover, from, low), high);
                plays.add(pair(from, low, high), second & ~highFirst & ~((from >>> low) & repeatedStops));
            }
        }
    }

    /** Nothing on the bar, and two checkers or more still to bring home. */
    private static boolean isMidJourney(Half mover) {
        int outside = mover.occupied & -BEYOND_HOME;
        return outside < BAR && (outside & ((outside - 1) | mover.stacked)) != 0;
    }

    private static int pair(int from, int firstDie, int secondDie) {
        return PackedPlay.move(0, Integer.numberOfTrailingZeros(from), firstDie) | PackedPlay.move(1, 0, secondDie);
    }

    /** R10: the larger die if it can be played. */
    private void addOneDie(int occupied, int high, int low) {
        int die = movable(occupied, high) == 0 ? low : high;
        plays.add(PackedPlay.move(0, 0, die), movable(occupied, die));
    }

    /** Moves of a double give the same result in any order, so only the order from the rear forwards is tried. */
    private void addDoubles(int[] counts, int occupied, int die, int rearmost, int index, int lastIndex, int moves) {
        int candidates = movable(occupied, die) & ((2 << rearmost) - 1);
        if (index == lastIndex) {
            plays.add(moves | PackedPlay.move(index, 0, die), candidates);
            return;
        }
        for (; candidates != 0; candidates &= candidates - 1) {
            int from = Integer.numberOfTrailingZeros(candidates);
            int to = Math.max(Position.OFF, from - die);
            // The sign bit says "it was the last one there" without a branch.
            int next = (occupied ^ (((counts[from] - 2) >>> 31) << from)) | ((1 << to) & POINTS);
            int longer = moves | PackedPlay.move(index, from, die);
            if (index + 1 == lastIndex) {
                // Most of the work is here, and the last move needs no counts.
                plays.add(longer | PackedPlay.move(lastIndex, 0, die), movable(next, die) & ((2 << from) - 1));
                continue;
            }
            counts[from]--;
            counts[to]++;
            addDoubles(counts, next, die, from, index + 1, lastIndex, longer);
            counts[from]++;
            counts[to]--;
        }
    }
}
