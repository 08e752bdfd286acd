package org.videau.rules.season;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.videau.rules.Message;

/** What one event gives a person: its items, times its weight, rounded as the scoring says. */
public record Earning(Finish.Event event, List<Item> items, BigDecimal weight, BigDecimal points) {
    static Earning of(Finish.Event event, List<Item> items, BigDecimal weight, int decimals) {
        return new Earning(event, items, weight, Decimals.rounded(sumOf(items).multiply(weight), decimals));
    }

    /** Every step from the results to the points. */
    public String explained(Locale locale) {
        List<String> steps = new ArrayList<>();
        items.forEach(item -> steps.add(item.explained(event, locale)));
        if (steps.isEmpty()) {
            return Message.of("scoring.nothing").in(locale);
        }
        BigDecimal weighted = Decimals.tidy(sumOf(items).multiply(weight));
        if (weight.compareTo(BigDecimal.ONE) != 0) {
            steps.add(Message.of(
                            "scoring.weighted",
                            Decimals.write(sumOf(items), locale),
                            Decimals.write(weight, locale),
                            Decimals.write(weighted, locale))
                    .in(locale));
        }
        if (weighted.compareTo(points) != 0) {
            steps.add(Message.of("scoring.rounded", Decimals.write(points, locale))
                    .in(locale));
        }
        return String.join(" · ", steps);
    }

    private static BigDecimal sumOf(List<Item> items) {
        return Decimals.sum(items.stream().map(Item::points));
    }
}
