package org.videau.rules.dice;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.videau.rules.board.Roll;

/** Dice and draws that a seed reproduces on any machine (SplitMix64). Predictable, so not for real games. */
public final class SeededRandom {
    private final SplittableRandom stream;

    public SeededRandom(long seed) {
        stream = new SplittableRandom(seed);
    }

    /** The stream of item {@code index} of a run. It depends on nothing else, so any item can be replayed alone. */
    public static SeededRandom forItem(long seed, long index) {
        long run = new SplittableRandom(seed).nextLong();
        return new SeededRandom(new SplittableRandom(run + index).nextLong());
    }

    /** A number from 0 to {@code bound - 1}; each one's chance is within 2^-32 of an equal share. */
    public int below(int bound) {
        return (int) (((stream.nextLong() >>> 32) * bound) >>> 32);
    }

    public boolean chance(double probability) {
        return stream.nextDouble() < probability;
    }

    public <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    public <T> List<T> shuffled(Collection<T> items) {
        List<T> order = new ArrayList<>(items);
        for (int last = order.size() - 1; last > 0; last--) {
            Collections.swap(order, last, below(last + 1));
        }
        return order;
    }

    public Roll roll() {
        return new Roll(die(), die());
    }

    public int die() {
        return below(Roll.FACES) + 1;
    }

    /** Above 0, and at most 1. */
    public double fraction() {
        return 1 - stream.nextDouble();
    }
}
