package org.videau.rules.season;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Set;

/** A person's line in a season's table. {@code earned} is by event, and {@code counted} has the events that count. */
public record SeasonLine(
        int rank, long person, String name, BigDecimal points, Map<Long, Earning> earned, Set<Long> counted) {
    public int events() {
        return earned.size();
    }

    SeasonLine ranked(int next) {
        return new SeasonLine(next, person, name, points, earned, counted);
    }
}
