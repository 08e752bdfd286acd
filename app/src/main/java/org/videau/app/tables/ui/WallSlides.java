package org.videau.app.tables.ui;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.videau.app.ui.kit.Texts.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;
import org.videau.app.tournament.StandingsTable;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.BracketDrawing;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.QrCode;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;

/** What the wall shows, in slides small enough to read across a room. */
final class WallSlides {
    private static final int ROWS = 12;
    private static final int COLUMNS = 2;
    private static final int WIDEST_ROUND = 8;

    record Slide(String title, Element content) {}

    private WallSlides() {}

    static List<Slide> of(StoredTournament event, Calls calls) {
        Tournament tournament = event.tournament();
        List<Slide> slides = new ArrayList<>();
        if (!tournament.isDrawn()) {
            slides.add(new Slide(
                    tr("wall.scan"),
                    HtmlFragment.element("div", "invitation")
                            .appendChild(QrCode.of(Addresses.of("tournaments/" + event.id())))));
            addLists(
                    slides,
                    tr("section.PLAYERS"),
                    tournament.entries().stream()
                            .map(Entry::name)
                            .sorted(Names.ORDER)
                            .map(List::of)
                            .toList());
            return slides;
        }
        addLists(
                slides,
                tr("calls.title"),
                calls.byName(event).stream()
                        .map(call -> List.of(call.name(), call.where()))
                        .toList());
        Map<Round, Long> sizes = tournament.pairings().stream().collect(groupingBy(Pairing::round, counting()));
        Predicate<Pairing> readable = pairing -> sizes.getOrDefault(pairing.round(), 0L) <= WIDEST_ROUND;
        for (Flight flight : BracketDrawing.FLIGHTS) {
            if (tournament.pairings(flight).stream()
                    .anyMatch(readable.and(pairing -> !pairing.entries().isEmpty()))) {
                BracketDrawing.of(event, flight, false, readable)
                        .ifPresent(drawing -> slides.add(new Slide(tr(flight.label()), drawing)));
            }
        }
        boolean hasBracket = tournament.rounds(Flight.MAIN) > 0;
        if (!hasBracket || Rounds.isFinished(tournament) || slides.isEmpty()) {
            StandingsTable.of(event).stream()
                    .filter(table -> table.qualifying() != hasBracket)
                    .forEach(table -> addLists(
                            slides,
                            tr(table.title()),
                            table.lines().stream()
                                    .map(line -> line(line, table.qualifying()))
                                    .toList()));
        }
        return slides;
    }

    private static List<String> line(Standing line, boolean withPoints) {
        return List.of(line.rank() + ".", line.entry().name(), withPoints ? tr("wall.points", line.points()) : "");
    }

    private static void addLists(List<Slide> slides, String title, List<List<String>> lines) {
        int pages = Math.floorDiv(lines.size() - 1, ROWS * COLUMNS) + 1;
        for (int page = 0; page < pages; page++) {
            List<List<String>> share = lines.subList(page * lines.size() / pages, (page + 1) * lines.size() / pages);
            int rows = share.size() <= ROWS ? ROWS : (share.size() + 1) / COLUMNS;
            Element columns = HtmlFragment.element("div", "lists");
            for (int top = 0; top < share.size(); top += rows) {
                Element table = columns.appendElement("table");
                for (List<String> line : share.subList(top, Math.min(share.size(), top + rows))) {
                    Element row = table.appendElement("tr");
                    line.forEach(cell -> row.appendElement("td").text(cell));
                }
            }
            slides.add(new Slide(title, columns));
        }
    }
}
