package org.videau.rules.board;

import java.util.Objects;

/**
 * The plays of one roll, counted without being built. A family is the plays that differ only by the point their last
 * move leaves, so it is stored as the shared moves and a bit mask of those points.
 */
final class PlayFamilies {
    /** Three moves of a double can pick among 15 checkers in at most 680 ways. */
    private static final int CAPACITY = 681;

    private final int[] sharedMoves = new int[CAPACITY];
    private final int[] lastPoints = new int[CAPACITY];
    private final int[] playsBefore = new int[CAPACITY];
    private int families;
    private int plays;

    void clear() {
        families = 0;
        plays = 0;
    }

    /** The last of {@code moves} has its die, and no point yet. */
    void add(int moves, int points) {
        sharedMoves[families] = moves;
        lastPoints[families] = points;
        playsBefore[families] = plays;
        plays += Integer.bitCount(points);
        families += points == 0 ? 0 : 1;
    }

    int size() {
        return plays;
    }

    int get(int number) {
        Objects.checkIndex(number, plays);
        // Counting, and not searching, spares a branch that a random choice would always mispredict.
        int family = 0;
        for (int later = 1; later < families; later++) {
            family += (playsBefore[later] - number - 1) >>> 31;
        }
        int points = lastPoints[family];
        for (int skipped = number - playsBefore[family]; skipped > 0; skipped--) {
            points &= points - 1;
        }
        int moves = sharedMoves[family];
        int lastMove = (Integer.SIZE - 1 - Integer.numberOfLeadingZeros(moves)) / Byte.SIZE;
        return moves | PackedPlay.move(lastMove, Integer.numberOfTrailingZeros(points), 0);
    }
}
