package org.videau.rules.season;

import static java.util.Comparator.comparing;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Message;
import org.videau.rules.tournament.Flight;

/**
 * What matches earn, beyond one value for every win.
 *
 * @param perWinIn the flights in which a win has another value
 * @param perLoss for a match that was played and lost
 */
public record MatchScoring(Map<Flight, BigDecimal> perWinIn, BigDecimal perLoss, Factor times, Unplayed unplayed) {
    public static final MatchScoring PLAIN =
            new MatchScoring(Map.of(), BigDecimal.ZERO, Factor.NONE, Unplayed.FORFEITS);

    /** What is worth a win without being played. */
    public enum Unplayed {
        FORFEITS,
        FORFEITS_AND_BYES,
        NOTHING;

        public Message label() {
            return Message.of("scoring.unplayed." + name());
        }
    }

    public MatchScoring {
        Map<Flight, BigDecimal> inOrder = new TreeMap<>();
        perWinIn.forEach((flight, value) -> inOrder.put(flight, Decimals.tidy(value)));
        perWinIn = Collections.unmodifiableMap(inOrder);
        perLoss = Decimals.tidy(perLoss);
    }

    /** Matches that earn alike make one item. */
    Stream<Item> items(Finish finish, BigDecimal perWin, int field) {
        Map<Item, Integer> counts = new LinkedHashMap<>();
        for (Finish.Matches some : finish.matches()) {
            BigDecimal win = perWinIn.getOrDefault(some.flight(), perWin);
            Flight flight = perWinIn.isEmpty() ? null : some.flight();
            int size = times.size(some.length(), field);
            Item one = switch (some.end()) {
                case WON -> one(Item.Kind.WINS, flight, win, size);
                case WON_BY_FORFEIT ->
                    one(Item.Kind.FORFEITS, flight, unplayed == Unplayed.NOTHING ? BigDecimal.ZERO : win, size);
                case BYE ->
                    one(Item.Kind.BYES, flight, unplayed == Unplayed.FORFEITS_AND_BYES ? win : BigDecimal.ZERO, size);
                case LOST -> one(Item.Kind.LOSSES, null, perLoss, size);
            };
            counts.merge(one, some.count(), Integer::sum);
        }
        return counts.entrySet().stream()
                .map(alike -> alike.getKey().times(alike.getValue()))
                .sorted(comparing(Item::kind));
    }

    private Item one(Item.Kind kind, @Nullable Flight flight, BigDecimal value, int size) {
        return new Item(kind, flight, 0, 0, 1, value, times, size);
    }
}
