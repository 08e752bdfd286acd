package org.videau.app.tables.ui;

import static org.videau.app.ui.kit.Texts.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.videau.app.tournament.StandingsTable;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.BracketDrawing;
import org.videau.app.tournament.ui.CardStyle;
import org.videau.app.tournament.ui.Podium;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.QrCode;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;

/** What the wall shows of one event, in slides small enough to read across a room. */
record WallSlides(StoredTournament event, Map<Integer, Integer> tables) {
    private static final int ROWS = 12;
    private static final int COLUMNS = 2;

    /** Only the slide in view is drawn. */
    record Slide(StoredTournament event, String title, Supplier<Element> content) {}

    /** What players look for first: how to join, where they play, or who won. */
    List<Slide> news(Calls calls) {
        return switch (event.status()) {
            case REGISTRATION ->
                List.of(new Slide(
                        event,
                        tr("wall.scan"),
                        () -> HtmlFragment.element("div", "invitation")
                                .appendChild(QrCode.of(Addresses.of("tournaments/" + event.id())))));
            case RUNNING ->
                lists(
                        tr("calls.title"),
                        "calls",
                        calls.byName(event).stream()
                                .map(call -> List.of(
                                        call.name(),
                                        call.where().equals(tr("calls.noTable")) ? tr("calls.waiting") : call.where(),
                                        call.opponent()))
                                .toList());
            case FINISHED -> List.of(new Slide(event, tr("podium.title"), () -> Podium.of(event)));
        };
    }

    /** The entries, or the brackets and the standings. */
    List<Slide> details() {
        Tournament tournament = event.tournament();
        if (!tournament.isDrawn()) {
            return lists(
                    tr("section.PLAYERS"),
                    "entries",
                    tournament.entries().stream()
                            .map(Entry::name)
                            .sorted(Names.ORDER)
                            .map(List::of)
                            .toList());
        }
        List<Slide> slides = new ArrayList<>();
        for (Flight flight : BracketDrawing.FLIGHTS) {
            BracketParts.of(tournament, flight)
                    .forEach(part -> slides.add(new Slide(
                            event,
                            tr(flight.label()),
                            () -> BracketDrawing.of(
                                            event,
                                            flight,
                                            new CardStyle(false, tables),
                                            pairing -> part.contains(pairing.id()))
                                    .orElseThrow())));
        }
        boolean hasBracket = tournament.rounds(Flight.MAIN) > 0;
        if (!hasBracket || Rounds.isFinished(tournament) || slides.isEmpty()) {
            StandingsTable.of(event).stream()
                    .filter(table -> table.qualifying() != hasBracket)
                    .forEach(table -> slides.addAll(lists(
                            tr(table.title()),
                            "places",
                            table.lines().stream()
                                    .map(line -> line(line, table.qualifying()))
                                    .toList())));
        }
        return slides;
    }

    private static List<String> line(Standing line, boolean withPoints) {
        return List.of(line.rank() + ".", line.entry().name(), withPoints ? tr("wall.points", line.points()) : "");
    }

    private List<Slide> lists(String title, String kind, List<List<String>> lines) {
        int pages = Math.floorDiv(lines.size() - 1, ROWS * COLUMNS) + 1;
        return IntStream.range(0, pages)
                .mapToObj(page -> new Slide(
                        event,
                        title,
                        () -> columns(lines.subList(page * lines.size() / pages, (page + 1) * lines.size() / pages))
                                .addClass(kind)))
                .toList();
    }

    private static Element columns(List<List<String>> lines) {
        int rows = lines.size() <= ROWS ? ROWS : (lines.size() + 1) / COLUMNS;
        Element columns = HtmlFragment.element("div", "lists");
        for (int top = 0; top < lines.size(); top += rows) {
            Element table = columns.appendElement("table");
            for (List<String> line : lines.subList(top, Math.min(lines.size(), top + rows))) {
                Element row = table.appendElement("tr");
                line.forEach(
                        cell -> row.appendElement("td").appendElement("span").text(cell));
            }
        }
        return columns;
    }
}
