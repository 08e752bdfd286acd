package org.videau.simulator.train;

import java.util.ArrayList;
import java.util.List;
import org.videau.rules.dice.SeededRandom;

/** The latest lessons, to be gone over several times in a random order. */
final class Recent<T> {
    private static final int FEWEST = 10_000;

    /** Lessons age fast while the network is young, so only the latest eighth is used. */
    private static final int AGEING = 8;

    private final List<T> ring = new ArrayList<>();
    private final int capacity;
    private long added;

    Recent(int capacity) {
        this.capacity = capacity;
    }

    void add(T lesson) {
        if (ring.size() < capacity) {
            ring.add(lesson);
        } else {
            ring.set((int) (added % capacity), lesson);
        }
        added++;
    }

    T pick(SeededRandom random) {
        int window = (int) Math.min(ring.size(), Math.max(FEWEST, added / AGEING));
        return ring.get((int) ((added - 1 - random.below(window)) % capacity));
    }
}
