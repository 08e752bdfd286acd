package org.videau.simulator.event;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.standings.Standings;
import org.videau.simulator.fairness.Estimate;

/** Who has won how often. A joint win is split into whole shares, so that totals do not depend on the order of adding. */
final class WinShares {
    /** Divisible by every number up to 20. */
    private static final long WHOLE = 232_792_560;

    private final Map<Integer, Long> shares = new HashMap<>();

    /** {@code keys} says what to credit for each winning entry: itself, or something about it. */
    void count(List<Integer> winners, IntUnaryOperator keys) {
        winners.forEach(winner -> shares.merge(keys.applyAsInt(winner), WHOLE / winners.size(), Long::sum));
    }

    static List<Integer> winners(Tournament end) {
        return Standings.of(end).stream()
                .takeWhile(standing -> standing.rank() == 1)
                .map(standing -> standing.entry().id())
                .toList();
    }

    void add(WinShares other) {
        other.shares.forEach((key, share) -> shares.merge(key, share, Long::sum));
    }

    double wins(int key) {
        return shares.getOrDefault(key, 0L) / (double) WHOLE;
    }

    Estimate rate(int key, long trials) {
        return Estimate.rate(wins(key), trials);
    }
}
