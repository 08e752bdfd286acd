package org.videau.app.event.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.platform.ui.kit.Texts.tr;

import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.stage.StageRules;

/** A tournament's public tabs one under the other, for a page that has no script to switch between them. */
public final class TournamentDrawing {
    private TournamentDrawing() {}

    public static String facts(StoredTournament event) {
        return String.join(
                        " · ",
                        tr("tournament.status." + event.status()),
                        Labels.field(event),
                        tr(Format.of(event.tournament().settings()).label()),
                        Texts.date(event.details().date()))
                + (event.details().rated()
                        ? ""
                        : " · " + tr(event.isForPairs() ? "pair.doubles" : "tournament.unrated"));
    }

    public static Element of(StoredTournament event) {
        Tournament tournament = event.tournament();
        Element page = HtmlFragment.element("div", BracketDrawing.isWide(event) ? "event-page wide" : "event-page");
        if (event.status() == StoredTournament.Status.FINISHED) {
            page.appendChild(Podium.of(event));
        }
        for (Flight flight : BracketDrawing.FLIGHTS) {
            BracketDrawing.of(event, flight, CardStyle.PLAIN, pairing -> true)
                    .ifPresent(bracket -> section(
                            page,
                            tr(event.label(flight)),
                            HtmlFragment.scrolling(tr(event.label(flight))).appendChild(bracket)));
        }
        if (tournament.rounds(Flight.GROUP) > 0) {
            page.appendChild(Crosstables.of(event, entry -> true, CardStyle.PLAIN));
        }
        if (tournament.isDrawn()) {
            section(page, tr("section.STANDINGS"), StandingsDrawing.of(event));
        }
        if (tournament.isDrawn() && StageRules.of(tournament).hasTable()) {
            page.appendChild(RoundList.upTo(Integer.MAX_VALUE, event, entry -> true, CardStyle.PLAIN));
        }
        if (!tournament.isDrawn()) {
            DataTable entries = new DataTable(tr("section.PLAYERS"), tr("field.name"), tr("field.club"));
            tournament.entries().stream()
                    .sorted(comparing(Entry::name, Names.ORDER))
                    .forEach(entry -> entries.row(Labels.linked(event, entry), entry.club()));
            section(
                    page,
                    tr("section.PLAYERS"),
                    tournament.entries().isEmpty() ? HtmlFragment.empty(tr("entry.noneVisitor")) : entries.element());
        }
        return page;
    }

    private static void section(Element page, String title, Element content) {
        page.appendChild(new Element("h2").text(title)).appendChild(content);
    }
}
