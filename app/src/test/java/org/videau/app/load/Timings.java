package org.videau.app.load;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Durations, in milliseconds. */
final class Timings {
    private final List<Double> millis = new ArrayList<>();

    static Timings of(int warmUps, int runs, Callable<?> prepare, Callable<?> work) throws Exception {
        Timings timings = new Timings();
        for (int run = -warmUps; run < runs; run++) {
            prepare.call();
            long start = System.nanoTime();
            work.call();
            if (run >= 0) {
                timings.add(System.nanoTime() - start);
            }
        }
        return timings;
    }

    synchronized void add(long nanos) {
        millis.add(nanos / 1e6);
    }

    synchronized int count() {
        return millis.size();
    }

    synchronized double percentile(int percent) {
        return millis.stream()
                .sorted()
                .skip((long) Math.ceil(percent / 100.0 * millis.size()) - 1)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return "median %.0f ms, 95th percentile %.0f ms, worst %.0f ms, of %d"
                .formatted(percentile(50), percentile(95), percentile(100), count());
    }
}
