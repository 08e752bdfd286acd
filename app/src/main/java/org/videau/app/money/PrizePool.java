package org.videau.app.money;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.text.LocalizedText;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;
import org.videau.rules.money.Fees;
import org.videau.rules.money.Place;
import org.videau.rules.money.PrizeScale;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tournament;

/**
 * A fund, what feeds it and how it is shared.
 *
 * @param cents added by the club or a sponsor
 * @param percentages by place in the main, or in the final standings if the lower flights have none
 * @param people the players in a side pool
 * @param step in cents: what prizes are rounded to
 * @param flight the one that a side pool belongs to, or null for the whole event
 */
public record PrizePool(
        String name,
        long cents,
        List<BigDecimal> percentages,
        Set<Long> people,
        boolean side,
        Fees fees,
        List<BigDecimal> consolation,
        List<BigDecimal> lastChance,
        long step,
        @Nullable Flight flight) {
    private static final int MOST_PRIZES = 100;

    public PrizePool {
        name = TextLimits.required(name, "field.name");
        side |= !people.isEmpty() || flight != null;

        step = Math.max(1, step);
        TextLimits.amount(cents, "prize.fund");
        TextLimits.amount(fees.entry(), "prize.entryFee");
        TextLimits.amount(fees.rebuy(), "prize.rebuyFee");
        TextLimits.amount(step, "prize.step");
        if (cents == 0 && fees.entry() == 0 && fees.rebuy() == 0) {
            throw ProblemException.invalid("prize.nothingIn");
        }
        if (percentages.size() + consolation.size() + lastChance.size() > MOST_PRIZES
                || people.size() > Tournament.MAX_ENTRIES) {
            throw ProblemException.invalid("prize.tooMany", MOST_PRIZES, Tournament.MAX_ENTRIES);
        }
        PrizeScale scale = new PrizeScale(percentages, consolation, lastChance, step);
        if (flight != null) {
            scale.requireFitFor(flight);
        }
        percentages = scale.places();
    }

    /** For the whole field. */
    public static PrizePool of(String name, long added, Fees fees, PrizeScale scale) {
        return new PrizePool(
                name,
                added,
                scale.places(),
                Set.of(),
                false,
                fees,
                scale.consolation(),
                scale.lastChance(),
                scale.step(),
                null);
    }

    public PrizeScale scale() {
        return new PrizeScale(percentages, consolation, lastChance, step);
    }

    public boolean hasFees() {
        return fees.entry() > 0 || fees.rebuy() > 0;
    }

    /** As a side pool. */
    public PrizePool among(Set<Long> subscribers) {
        return new PrizePool(name, cents, percentages, subscribers, true, fees, consolation, lastChance, step, flight);
    }

    /** As a side pool for that flight alone. */
    public PrizePool in(Flight only) {
        return new PrizePool(name, cents, percentages, people, true, fees, consolation, lastChance, step, only);
    }

    /** For another event: the same terms, with nothing added and no subscriber. */
    PrizePool again() {
        return new PrizePool(name, 0, percentages, Set.of(), side, fees, consolation, lastChance, step, flight);
    }

    /** With its flight, if the pool is shared by flight. */
    public LocalizedText placeOf(StoredTournament event, Place place) {
        return scale().isByFlight() || flight != null
                ? LocalizedText.of("prize.placeIn", event.label(place.flight()), place.number())
                : LocalizedText.of("prize.place", place.number());
    }
}
