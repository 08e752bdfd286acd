package org.videau.rules.board;

/** Up to four moves in an int, first move in the lowest byte: five bits for the point left, three for the die. */
final class PackedPlay {
    static final int NO_MOVE = 0;

    private static final int POINT_BITS = 5;

    private PackedPlay() {}

    static int move(int index, int from, int die) {
        return (from | (die << POINT_BITS)) << (Byte.SIZE * index);
    }

    static int firstFrom(int play) {
        return play & 0x1F;
    }

    static int firstDie(int play) {
        return (play >>> POINT_BITS) & 0x7;
    }

    static int rest(int play) {
        return play >>> Byte.SIZE;
    }
}
