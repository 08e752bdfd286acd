package org.videau.simulator.event;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.videau.simulator.fairness.Estimate;

/** Whole minutes, counted so that their mean and spread can be read off. */
public final class Durations {
    private final SortedMap<Long, Long> counts = new TreeMap<>();
    private long total;

    Durations() {}

    void count(double minutes) {
        counts.merge(Math.round(minutes), 1L, Long::sum);
        total++;
    }

    void add(Durations other) {
        other.counts.forEach((minutes, count) -> counts.merge(minutes, count, Long::sum));
        total += other.total;
    }

    /** The mean, between the times that nine in ten fall within. */
    public Estimate spread() {
        double sum = counts.entrySet().stream()
                .mapToDouble(entry -> (double) entry.getKey() * entry.getValue())
                .sum();
        return new Estimate(total == 0 ? 0 : sum / (double) total, quantile(0.05), quantile(0.95));
    }

    public Estimate shareWithin(long minutes) {
        return Estimate.rate(
                counts.headMap(minutes + 1).values().stream()
                        .mapToLong(Long::longValue)
                        .sum(),
                total);
    }

    double quantile(double share) {
        long seen = 0;
        for (Map.Entry<Long, Long> entry : counts.entrySet()) {
            seen += entry.getValue();
            if (seen >= share * (double) total) {
                return (double) entry.getKey();
            }
        }
        return 0;
    }
}
