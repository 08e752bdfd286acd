package org.videau.app.event.ui;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Slot;
import org.videau.rules.tournament.Tournament;

/** Draws one flight: a column for each round, each match level with those that feed it, and lines between them. */
public final class BracketDrawing {
    /** In the order in which they are shown. */
    public static final List<Flight> FLIGHTS = List.of(
            Flight.MAIN,
            Flight.THIRD_PLACE,
            Flight.SECOND_CHANCE,
            Flight.FINAL,
            Flight.CONSOLATION,
            Flight.LAST_CHANCE);

    private static final int CARD_WIDTH = 200;
    private static final int CARD_HEIGHT = 72;
    private static final int COLUMN = CARD_WIDTH + 32;
    private static final int ROW = CARD_HEIGHT + 10;
    private static final int HEADER = 44;
    private static final int MOST_ROUNDS_BESIDE_THE_MENU = 4;

    private final StoredTournament event;
    private final Predicate<Pairing> shown;
    private final List<Pairing> pairings;
    private final List<Round> rounds;
    private final Map<Integer, Integer> tops = new HashMap<>();
    private final StringBuilder lines = new StringBuilder();
    private int rows;

    private BracketDrawing(StoredTournament event, Flight flight, Predicate<Pairing> wanted) {
        this.event = event;
        this.shown = wanted.and(BracketDrawing::isWorthShowing);
        this.pairings =
                event.tournament().pairings(flight).stream().filter(shown).toList();
        this.rounds = pairings.stream().map(Pairing::round).distinct().toList();
    }

    /** Empty when nobody will ever play in the flight. */
    public static Optional<Element> of(
            StoredTournament event, Flight flight, CardStyle style, Predicate<Pairing> wanted) {
        BracketDrawing drawing = new BracketDrawing(event, flight, wanted);
        return drawing.pairings.isEmpty() ? Optional.empty() : Optional.of(drawing.draw(style));
    }

    static boolean isWide(StoredTournament event) {
        return FLIGHTS.stream()
                .anyMatch(flight -> event.tournament().pairings(flight).stream()
                                .filter(BracketDrawing::isWorthShowing)
                                .map(Pairing::round)
                                .distinct()
                                .count()
                        > MOST_ROUNDS_BESIDE_THE_MENU);
    }

    public static int width(int rounds) {
        return rounds * COLUMN - (COLUMN - CARD_WIDTH);
    }

    /** The main shows its byes, since they are part of the draw. Lower flights would be cluttered with them. */
    private static boolean isWorthShowing(Pairing pairing) {
        boolean someoneMissing = pairing.a() == Slot.Vacant.EMPTY || pairing.b() == Slot.Vacant.EMPTY;
        return pairing.flight() == Flight.MAIN || !someoneMissing;
    }

    /** Lengths have no unit, so that the wall can stretch them. */
    private Element draw(CardStyle style) {
        pairings.stream()
                .sorted(comparingInt(pairing -> -pairing.round().number()))
                .forEach(this::place);
        int width = width(rounds.size());
        int height = HEADER + rows * ROW;
        Element drawing = HtmlFragment.element("div", "bracket")
                .attr("style", "--width:" + width + ";--height:" + height)
                .attr("data-current", String.valueOf(current().number()));
        drawing.appendElement("svg")
                .attr("aria-hidden", "true")
                .attr("viewBox", "0 0 " + width + " " + height)
                .attr("preserveAspectRatio", "none")
                .appendElement("path")
                .attr("d", lines.toString());
        rounds.forEach(round -> drawing.appendChild(at(title(round), round, 0)));
        pairings.forEach(pairing ->
                drawing.appendChild(at(MatchCard.of(event, pairing, style), pairing.round(), place(pairing))));
        return drawing;
    }

    private Element at(Element part, Round round, int top) {
        return part.attr("style", "--left:" + left(round) + ";--top:" + top)
                .attr("data-round", String.valueOf(round.number()));
    }

    /** The round that a phone opens on. */
    private Round current() {
        return busiestRound(pairings.stream().filter(Pairing::isPlayable).toList())
                .or(() -> pairings.stream()
                        .filter(pairing -> !pairing.isSettled())
                        .map(Pairing::round)
                        .findFirst())
                .orElse(rounds.get(rounds.size() - 1));
    }

    private Element title(Round round) {
        Element title = HtmlFragment.element("div", "round");
        title.appendElement("strong").text(Labels.round(event.tournament(), round));
        title.appendElement("span").text(tr("match.length", event.tournament().length(round)));
        int index = rounds.indexOf(round);
        return title.appendChild(step(index - 1, Icon.CHEVRON_LEFT, "round.previous"))
                .appendChild(step(index + 1, Icon.CHEVRON_RIGHT, "round.next"));
    }

    private Element step(int index, Icon icon, String label) {
        Element button = new Element("button")
                .attr("type", "button")
                .attr("aria-label", tr(label))
                .appendChild(icon.element());
        return index < 0 || index >= rounds.size()
                ? button.attr("disabled", true)
                : button.attr("data-go", String.valueOf(rounds.get(index).number()));
    }

    /** The top of the match's card, placing those that feed it first. */
    private int place(Pairing pairing) {
        Integer known = tops.get(pairing.id());
        if (known != null) {
            return known;
        }
        List<Pairing> feeders = shownFeeders(pairing).toList();
        int top = (int) feeders.stream().mapToInt(this::place).average().orElseGet(() -> HEADER + ROW * rows++);
        for (Pairing feeder : feeders) {
            int end = left(pairing.round());
            lines.append("M%sV%sH%s"
                    .formatted(
                            (left(feeder.round()) + CARD_WIDTH) + " " + (place(feeder) + CARD_HEIGHT / 2) + "H"
                                    + (end - (COLUMN - CARD_WIDTH) / 2),
                            top + CARD_HEIGHT / 2,
                            end));
        }
        tops.put(pairing.id(), top);
        return top;
    }

    private Stream<Pairing> shownFeeders(Pairing pairing) {
        return feeders(event.tournament(), pairing)
                .flatMap(source -> shown.test(source) ? Stream.of(source) : shownFeeders(source));
    }

    /** The matches of the same flight whose winners come to this one. */
    public static Stream<Pairing> feeders(Tournament tournament, Pairing pairing) {
        return Stream.of(pairing.fixture().a(), pairing.fixture().b())
                .filter(feed -> feed.kind() == Feed.Kind.WINNER)
                .map(feed -> tournament.pairing(feed.source()))
                .filter(source -> source.flight() == pairing.flight());
    }

    private int left(Round round) {
        return rounds.indexOf(round) * COLUMN;
    }

    /** The round with the most of these matches, and the earliest of equals. */
    public static Optional<Round> busiestRound(List<Pairing> matches) {
        return matches.stream().collect(groupingBy(Pairing::round, LinkedHashMap::new, counting())).entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}
