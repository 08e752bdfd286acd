package org.videau.simulator.eval;

import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;

/** How many of the 36 rolls take a checker past the nearest of the points that block its next twelve. */
final class Escapes {
    private static final int REACH = 12;
    private static final byte[] ROLLS = new byte[1 << REACH];

    static {
        for (int blocks = 0; blocks < ROLLS.length; blocks++) {
            for (int first = 1; first <= Roll.FACES; first++) {
                for (int second = 1; second <= Roll.FACES; second++) {
                    boolean starts = isOpen(blocks, first) || isOpen(blocks, second);
                    if (starts && isOpen(blocks, first + second) && first + second > nearest(blocks)) {
                        ROLLS[blocks]++;
                    }
                }
            }
        }
    }

    private Escapes() {}

    /** For a checker on its own point {@code from}, against points held as their holder counts them. */
    static int from(int from, int held) {
        return ROLLS[((held & Points.BOARD) >>> (Position.facing(from) + 1)) & (ROLLS.length - 1)];
    }

    /** The fewest for a checker anywhere from {@code rearmost} to its own 16-point. */
    static int fewest(int rearmost, int held) {
        int fewest = Roll.FACES * Roll.FACES;
        for (int from = rearmost; from >= 16; from--) {
            fewest = Math.min(fewest, from(from, held));
        }
        return fewest;
    }

    private static boolean isOpen(int blocks, int distance) {
        return (blocks & (1 << (distance - 1))) == 0;
    }

    private static int nearest(int blocks) {
        return blocks == 0 ? 0 : Integer.numberOfTrailingZeros(blocks) + 1;
    }
}
