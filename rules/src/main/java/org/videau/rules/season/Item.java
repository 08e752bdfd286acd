package org.videau.rules.season;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Message;
import org.videau.rules.tournament.Flight;

/**
 * One source of points in an event: {@code count} times {@code value} times the factor.
 *
 * @param flight null where the flight makes no difference
 * @param place the first of the places that give its value, or 0 if it is no place
 * @param lastPlace the last of them, which differs when tied players share their places
 * @param size the length or the field that the factor depends on
 */
public record Item(
        Kind kind,
        @Nullable Flight flight,
        int place,
        int lastPlace,
        int count,
        BigDecimal value,
        Factor factor,
        int size) {
    public enum Kind {
        PLACE,
        WINS,
        FORFEITS,
        BYES,
        LOSSES,
        TAKING_PART
    }

    public BigDecimal points() {
        return Decimals.tidy(value.multiply(BigDecimal.valueOf(count)).multiply(factor.of(size)));
    }

    Item times(int matches) {
        return new Item(kind, flight, place, lastPlace, matches, value, factor, size);
    }

    /** Such as "Wins (Consolation): 2 × 0.8 = 1.6". */
    String explained(Finish.Event event, Locale locale) {
        Message what = place == lastPlace
                ? Message.of("scoring.item." + kind, place)
                : Message.of("scoring.sharedPlaces", place, lastPlace);
        String sum = (count == 1 ? "" : count + " × ")
                + Decimals.write(value, locale)
                + (factor == Factor.NONE
                        ? ""
                        : " × " + Message.of("scoring.term." + factor, size).in(locale));
        return Message.of(
                        "scoring.line",
                        what.in(locale)
                                + (flight == null
                                        ? ""
                                        : " ("
                                                + event.flights()
                                                        .getOrDefault(flight, flight.label())
                                                        .in(locale) + ")"),
                        count == 1 && factor == Factor.NONE ? sum : sum + " = " + Decimals.write(points(), locale))
                .in(locale);
    }
}
