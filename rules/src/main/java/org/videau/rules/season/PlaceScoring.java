package org.videau.rules.season;

import static java.util.Comparator.comparing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Stream;
import org.videau.rules.Message;

/**
 * What places earn, beyond a plain list.
 *
 * @param table if it has rows, it replaces the list
 * @param bestOnly whether someone with a place in several flights earns only the one that is worth most
 */
public record PlaceScoring(PlaceTable table, Factor times, Tied tied, boolean bestOnly) {
    public static final PlaceScoring PLAIN = new PlaceScoring(PlaceTable.NONE, Factor.NONE, Tied.BEST, false);

    /** What each gets of the places that tied players cover together. */
    public enum Tied {
        BEST,
        AVERAGE,
        WORST;

        public Message label() {
            return Message.of("scoring.tied." + name());
        }
    }

    Stream<Item> items(Finish finish, List<BigDecimal> list, int field) {
        PlaceTable used =
                table.rows().isEmpty() ? new PlaceTable(List.of(new PlaceTable.Row(0, 0, null, list))) : table;
        int size = times.size(finish.event().length(), field);
        Stream<Item> items =
                finish.places().stream().map(place -> item(place, used.points(place.flight(), field), size));
        return bestOnly ? items.max(comparing(Item::points)).stream() : items;
    }

    private Item item(Finish.Place place, List<BigDecimal> points, int size) {
        int worst = place.rank() + place.tied() - 1;
        int first = tied == Tied.WORST ? worst : place.rank();
        int last = tied == Tied.BEST ? place.rank() : worst;
        BigDecimal value = Decimals.sum(points.stream().limit(last).skip(first - 1))
                .divide(BigDecimal.valueOf(last - first + 1), MathContext.DECIMAL64);
        return new Item(Item.Kind.PLACE, place.flight(), first, last, 1, value, times, size);
    }
}
