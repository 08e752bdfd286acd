package org.videau.rules.tournament.bracket;

import java.util.Arrays;
import java.util.List;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;

/** The classic order of seeds down a bracket. The missing last seeds are the byes, which spreads them evenly. */
final class SeedOrder {
    private SeedOrder() {}

    /** The smallest bracket that holds this many players. */
    static int size(int players) {
        return players <= 2 ? 2 : Integer.highestOneBit(players - 1) * 2;
    }

    /** For each line of the bracket, the seed (from 0) that stands there: 0 7 3 4 1 6 2 5 for eight. */
    static int[] lines(int size) {
        int[] seeds = {0};
        while (seeds.length < size) {
            int[] wider = new int[seeds.length * 2];
            for (int line = 0; line < seeds.length; line++) {
                wider[2 * line] = seeds[line];
                wider[2 * line + 1] = wider.length - 1 - seeds[line];
            }
            seeds = wider;
        }
        return seeds;
    }

    static List<Feed> feeds(List<Entry> seeds, int leastSize) {
        return feeds(seeds, 0, leastSize);
    }

    /** Kept places are the last seeds, so that they are spread like byes, and become byes if nobody takes them. */
    static List<Feed> feeds(List<Entry> seeds, int kept, int leastSize) {
        return Arrays.stream(lines(size(Math.max(leastSize, seeds.size() + kept))))
                .mapToObj(seed -> seed < seeds.size()
                        ? Feed.entry(seeds.get(seed).id())
                        : seed < seeds.size() + kept ? Feed.KEPT : Feed.NOBODY)
                .toList();
    }
}
