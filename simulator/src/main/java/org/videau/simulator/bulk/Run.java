package org.videau.simulator.bulk;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.videau.rules.dice.SeededRandom;

/** Items {@code first} to {@code first + count - 1} of a seed. */
public record Run(long seed, long first, long count, int threads, Progress progress) {
    private static final int LARGEST_BATCH = 512;
    private static final int BATCHES_PER_THREAD = 100;

    /** One thread's share of a run. */
    public interface Tally<T> {
        void count(long item, SeededRandom random);

        void add(T other);
    }

    public static Run of(long seed, long count, int threads) {
        return new Run(seed, 0, count, threads, new Progress());
    }

    public <T extends Tally<T>> T tally(Supplier<T> newTally) {
        AtomicLong next = new AtomicLong(first);
        List<CompletableFuture<T>> others = new ArrayList<>();
        for (int thread = 1; thread < threads; thread++) {
            others.add(
                    CompletableFuture.supplyAsync(() -> work(newTally.get(), next), task -> new Thread(task).start()));
        }
        T total = work(newTally.get(), next);
        others.forEach(other -> total.add(other.join()));
        return total;
    }

    /** A batch that is taken is finished, so a stopped run has counted exactly its first items. */
    private <T extends Tally<T>> T work(T tally, AtomicLong next) {
        long batch = Math.max(1, Math.min(LARGEST_BATCH, count / threads / BATCHES_PER_THREAD));
        long end = first + count;
        while (!progress.isCancelled()) {
            long from = next.getAndAdd(batch);
            if (from >= end) {
                break;
            }
            long to = Math.min(end, from + batch);
            for (long item = from; item < to; item++) {
                tally.count(item, SeededRandom.forItem(seed, item));
            }
            progress.advance(to - from);
        }
        return tally;
    }
}
