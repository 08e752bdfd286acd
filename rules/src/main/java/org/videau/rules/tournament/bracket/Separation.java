package org.videau.rules.tournament.bracket;

import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.Entry;

/**
 * Moves players of one club, or of one group, apart in a bracket. It tries swaps at random between seeds of the same
 * tier, keeps those that do not make such players meet sooner, and starts again if it gets stuck short of perfect.
 */
public final class Separation {
    private static final int TRIES_PER_PLAYER = 60;
    private static final int PLAYERS_TIMES_ATTEMPTS = 512;

    /** A meeting one round sooner weighs as much as sixteen later ones. */
    private static final int BITS_PER_ROUND = 4;

    private final int size;
    private final int[] leafOfSeed;

    /** For each seed, the index of the entry that now has it. */
    private final int[] holders;

    /** For each entry, how many of its kind are under each node of the bracket (the root is 1). Empty if it has no label. */
    private final int[][] kin;

    private long cost;
    private long perfectCost;

    private Separation(List<String> labels) {
        size = SeedOrder.size(labels.size());
        leafOfSeed = new int[size];
        int[] lines = SeedOrder.lines(size);
        for (int line = 0; line < size; line++) {
            leafOfSeed[lines[line]] = size + line;
        }
        holders = IntStream.range(0, labels.size()).toArray();
        Map<String, int[]> counts = new HashMap<>();
        kin = labels.stream()
                .map(label -> counts.computeIfAbsent(label, name -> new int[name.isEmpty() ? 0 : size]))
                .toArray(int[][]::new);
        Map<String, Integer> placed = new HashMap<>();
        for (int seed = 0; seed < labels.size(); seed++) {
            count(seed, 1);
            int earlier = placed.merge(labels.get(seed), 1, Integer::sum) - 1;
            for (int nodes = 2; nodes < size && !labels.get(seed).isEmpty(); nodes *= 2) {
                perfectCost += weighed(earlier / nodes, nodes);
            }
        }
    }

    /**
     * The seeds rearranged.
     *
     * @param tier for each place in {@code order}; only players of the same tier trade places
     * @param label what to keep apart; an empty label is kept from nobody
     */
    public static List<Entry> of(
            List<Entry> order, IntUnaryOperator tier, Function<Entry, String> label, SeededRandom lot) {
        List<String> labels = order.stream().map(label).toList();
        Map<Integer, List<Integer>> tiers =
                IntStream.range(0, order.size()).boxed().collect(groupingBy(tier::applyAsInt));
        IntUnaryOperator peer = seed -> lot.pick(tiers.getOrDefault(tier.applyAsInt(seed), List.of(seed)));
        Separation best = new Separation(labels);
        for (int tried = 0; tried <= PLAYERS_TIMES_ATTEMPTS / order.size() && best.cost > best.perfectCost; tried++) {
            Separation attempt = new Separation(labels);
            if (tried > 0) {
                attempt.scramble(peer);
            }
            attempt.improve(peer, lot);
            best = attempt.cost < best.cost ? attempt : best;
        }
        return Arrays.stream(best.holders).mapToObj(order::get).toList();
    }

    private void scramble(IntUnaryOperator peer) {
        for (int seed = 0; seed < holders.length; seed++) {
            int other = peer.applyAsInt(seed);
            if (other != seed) {
                swap(seed, other);
            }
        }
    }

    private void improve(IntUnaryOperator peer, SeededRandom lot) {
        for (int tries = TRIES_PER_PLAYER * holders.length; tries > 0 && cost > perfectCost; tries--) {
            int seed = lot.below(holders.length);
            int other = peer.applyAsInt(seed);
            long before = cost;
            if (other != seed && swap(seed, other) > before) {
                swap(seed, other);
            }
        }
    }

    /** Returns the new cost. */
    private long swap(int first, int second) {
        count(first, -1);
        count(second, -1);
        int held = holders[first];
        holders[first] = holders[second];
        holders[second] = held;
        count(first, 1);
        count(second, 1);
        return cost;
    }

    private void count(int seed, int change) {
        int[] under = kin[holders[seed]];
        for (int node = leafOfSeed[seed] / 2; node > 1 && under.length > 0; node /= 2) {
            cost += change * weighed(change > 0 ? under[node] : under[node] - 1, node);
            under[node] += change;
        }
    }

    private static long weighed(long meetings, int node) {
        return meetings << (BITS_PER_ROUND * (Integer.SIZE - Integer.numberOfLeadingZeros(node)));
    }
}
