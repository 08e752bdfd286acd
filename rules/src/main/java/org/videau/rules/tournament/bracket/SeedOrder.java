package org.videau.rules.tournament.bracket;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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

    /**
     * Kept places are the last seeds, so that they are spread like byes, and become byes if nobody takes them. But it takes
     * a match to make a loser who may buy in, so where too few could start, they stand beside the field's own first round.
     */
    static List<Feed> feeds(List<Entry> seeds, int kept, int leastSize) {
        int size = size(Math.max(leastSize, seeds.size() + kept));
        List<Feed> spread = spread(seeds, kept, size);
        return kept > 0 && size > size(seeds.size()) && matchesReady(spread) < Math.max(1, heldBack(spread))
                ? beside(seeds, kept, size)
                : spread;
    }

    private static List<Feed> spread(List<Entry> seeds, int kept, int size) {
        return Arrays.stream(lines(size))
                .mapToObj(seed -> seed < seeds.size()
                        ? Feed.entry(seeds.get(seed).id())
                        : seed < seeds.size() + kept ? Feed.KEPT : Feed.NOBODY)
                .toList();
    }

    /** The field is paired as if no place were kept. Kept places meet each other, and then the lower seeds' winners. */
    private static List<Feed> beside(List<Entry> seeds, int kept, int size) {
        int own = size(seeds.size());
        List<Feed> field = spread(seeds, Math.max(0, kept - (size - own)), own);
        int matches = own / 2;
        int[] bestSeed = lines(matches);
        List<Feed> feeds = new ArrayList<>();
        for (int match = 0; match < matches; match++) {
            feeds.addAll(field.subList(2 * match, 2 * match + 2));
            for (int line = 0; line < size / matches - 2; line++) {
                int pairsBefore = line / 2 * matches + matches - 1 - bestSeed[match];
                feeds.add(2 * pairsBefore + line % 2 < kept ? Feed.KEPT : Feed.NOBODY);
            }
        }
        return feeds;
    }

    /** The matches that can start at once, counting those between two players who have had byes. */
    private static long matchesReady(List<Feed> lines) {
        List<Feed> taken =
                lines.stream().filter(feed -> !feed.equals(Feed.NOBODY)).toList();
        if (taken.size() <= 2) {
            return taken.stream().filter(SeedOrder::isEntry).count() / 2;
        }
        return matchesReady(lines.subList(0, lines.size() / 2))
                + matchesReady(lines.subList(lines.size() / 2, lines.size()));
    }

    /** The players who face a kept place. */
    private static long heldBack(List<Feed> lines) {
        return IntStream.range(0, lines.size())
                .filter(line -> isEntry(lines.get(line)) && lines.get(line ^ 1).equals(Feed.KEPT))
                .count();
    }

    private static boolean isEntry(Feed feed) {
        return feed.kind() == Feed.Kind.ENTRY;
    }
}
