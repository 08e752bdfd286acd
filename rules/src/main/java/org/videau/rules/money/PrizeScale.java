package org.videau.rules.money;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Flight;

/**
 * Percentages of a fund by place, which add up to 100. With none for the lower flights, {@code places} are those of the
 * final standings; otherwise they are those of the main.
 *
 * @param step in cents: what prizes are rounded to
 */
public record PrizeScale(
        List<BigDecimal> places, List<BigDecimal> consolation, List<BigDecimal> lastChance, long step) {
    public PrizeScale {
        places = List.copyOf(places);
        consolation = List.copyOf(consolation);
        lastChance = List.copyOf(lastChance);
        List<BigDecimal> all =
                Stream.of(places, consolation, lastChance).flatMap(List::stream).toList();
        BigDecimal sum = all.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        if (places.isEmpty()
                || all.stream()
                        .anyMatch(share -> share.signum() <= 0
                                || share.stripTrailingZeros().scale() > 2)) {
            throw new RefusedException("prize.badShare");
        }
        if (sum.compareTo(BigDecimal.valueOf(100)) != 0) {
            throw new RefusedException("prize.sum", sum.doubleValue());
        }
        if (step < 1) {
            throw new RefusedException("prize.fees");
        }
    }

    public boolean isByFlight() {
        return !consolation.isEmpty() || !lastChance.isEmpty();
    }

    /** Refuses a side pool of that flight alone, unless the flight has prizes of its own and the scale names no other. */
    public void requireFitFor(Flight flight) {
        if (isByFlight() || !Flight.RANKED.contains(flight)) {
            throw new RefusedException("prize.oneFlight");
        }
    }

    /** The main first. */
    public Map<Flight, List<BigDecimal>> byFlight() {
        Map<Flight, List<BigDecimal>> all = new EnumMap<>(
                Map.of(Flight.MAIN, places, Flight.CONSOLATION, consolation, Flight.LAST_CHANCE, lastChance));
        all.values().removeIf(List::isEmpty);
        return all;
    }
}
