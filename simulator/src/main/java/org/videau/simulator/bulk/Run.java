package org.videau.simulator.bulk;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.videau.rules.dice.SeededRandom;

/** Items {@code first} to {@code first + count - 1} of a seed. */
public record Run(long seed, long first, long count, int threads, Progress progress) {
    private static final int LARGEST_BATCH = 512;
    private static final long BRIEF_NANOS = 5_000_000;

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
            others.add(CompletableFuture.supplyAsync(
                    () -> workOrStopAll(newTally, next), task -> new Thread(task).start()));
        }
        try {
            T total = workOrStopAll(newTally, next);
            others.forEach(other -> total.add(other.join()));
            return total;
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        } finally {
            // After a failure too, nothing goes on behind the caller's back.
            others.forEach(other -> other.handle((tally, failure) -> true).join());
        }
    }

    /** A failure on one thread leaves the others nothing more to take. */
    private <T extends Tally<T>> T workOrStopAll(Supplier<T> newTally, AtomicLong next) {
        try {
            return work(newTally.get(), next);
        } finally {
            next.set(first + count);
        }
    }

    /**
     * A batch that is taken is finished, so a stopped run has counted exactly its first items. Batches grow only while they
     * are brief, so that slow items are shared out evenly and a run stops soon after it is asked to.
     */
    private <T extends Tally<T>> T work(T tally, AtomicLong next) {
        long batch = 1;
        long end = first + count;
        while (!progress.isCancelled()) {
            long from = next.getAndAdd(batch);
            if (from >= end) {
                break;
            }
            long to = Math.min(end, from + batch);
            long started = System.nanoTime();
            for (long item = from; item < to; item++) {
                tally.count(item, SeededRandom.forItem(seed, item));
            }
            progress.advance(to - from);
            batch = System.nanoTime() - started < BRIEF_NANOS ? Math.min(LARGEST_BATCH, 2 * batch) : (batch + 1) / 2;
        }
        return tally;
    }
}
