package org.videau.app.desk.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.BracketDrawing;
import org.videau.app.event.ui.CardStyle;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;

/** Cuts brackets into pieces that can be read on an A4 page. A card names the match that feeds it, so the pieces join up. */
final class PrintedBrackets {
    /** Between the margins, in CSS pixels. */
    private static final double PAGE_WIDTH = 700;

    private static final double LARGEST_ZOOM = 0.65;
    private static final int ROUNDS_IN_ONE_PIECE = 5;
    private static final int ROUNDS_IN_EACH_OF_SEVERAL = 4;
    private static final int ROWS = 16;

    private PrintedBrackets() {}

    static Element of(StoredTournament event) {
        Element pages = new Element("div");
        for (Flight flight : BracketDrawing.FLIGHTS) {
            List<Element> drawings = pieces(event.tournament(), flight).stream()
                    .flatMap(piece ->
                            BracketDrawing.of(event, flight, CardStyle.PLAIN, pairing -> piece.contains(pairing.id()))
                                    .stream())
                    .toList();
            for (int index = 0; index < drawings.size(); index++) {
                Element drawing = drawings.get(index);
                double zoom = Math.min(
                        LARGEST_ZOOM,
                        PAGE_WIDTH
                                / BracketDrawing.width(
                                        drawing.getElementsByClass("round").size()));
                Element section = pages.appendElement("section");
                section.appendElement("h2")
                        .text(event.name() + " · " + tr(event.label(flight))
                                + (drawings.size() > 1 ? " · " + (index + 1) + " / " + drawings.size() : ""));
                section.appendElement("div").attr("style", "zoom:" + zoom).appendChild(drawing);
            }
        }
        return pages;
    }

    /** Each piece is a few rounds of as many whole branches as fit. */
    static List<Set<Integer>> pieces(Tournament tournament, Flight flight) {
        int rounds = tournament.rounds(flight);
        int span = rounds <= ROUNDS_IN_ONE_PIECE ? ROUNDS_IN_ONE_PIECE : ROUNDS_IN_EACH_OF_SEVERAL;
        List<Set<Integer>> pieces = new ArrayList<>();
        for (int first = 1; first <= rounds; first += span) {
            int rows = ROWS;
            for (Pairing end : tournament.pairings(new Round(flight, Math.min(rounds, first + span - 1)))) {
                Set<Integer> branch = new HashSet<>();
                int height = collect(tournament, end, first, branch);
                if (rows + height > ROWS) {
                    pieces.add(new HashSet<>());
                    rows = 0;
                }
                pieces.get(pieces.size() - 1).addAll(branch);
                rows += height;
            }
        }
        return pieces;
    }

    /** Adds a match and those whose winners lead to it, back to a round. Returns the rows that they take. */
    private static int collect(Tournament tournament, Pairing pairing, int firstRound, Set<Integer> branch) {
        branch.add(pairing.id());
        return Math.max(
                1,
                BracketDrawing.feeders(tournament, pairing)
                        .filter(source -> source.round().number() >= firstRound)
                        .mapToInt(source -> collect(tournament, source, firstRound, branch))
                        .sum());
    }
}
