package org.videau.app.tournament.ui;

import static java.util.stream.Collectors.toSet;
import static org.videau.app.ui.kit.Texts.tr;

import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.standings.Standing;

/** Shows on a qualifying table who goes through, and where a lot decides it. */
final class CutMarks {
    private CutMarks() {}

    static Element add(Element table, Tournament tournament, List<Standing> lines) {
        List<Standing> present =
                lines.stream().filter(line -> line.entry().isActive()).toList();
        int places = tournament.settings().cut().qualifiers();
        if (places < 1 || present.size() <= places) {
            return table;
        }
        int lastRank = present.get(places - 1).rank();
        boolean tied = present.get(places).rank() == lastRank;
        Set<Integer> through = tournament.pairings(Flight.MAIN).stream()
                .flatMap(pairing -> pairing.entries().stream())
                .collect(toSet());
        List<Element> rows = table.select("tbody tr");
        if (through.isEmpty()) {
            rows.get(lines.indexOf(present.get(places - 1))).addClass("cut");
            String tie = tournament.settings().cut().playOff() ? "standings.cutByPlayOff" : "standings.cutByLot";
            return table.prependChild(
                    HtmlFragment.element("p", "hint").text(tr("standings.cut", places) + " " + tr(tie)));
        }
        for (int index = 0; index < lines.size(); index++) {
            Standing line = lines.get(index);
            if (through.contains(line.entry().id())) {
                rows.get(index)
                        .child(1)
                        .appendText(" ")
                        .appendChild(HtmlFragment.element("span", "tag notable")
                                .text(tr(
                                        tied && line.rank() == lastRank
                                                ? "standings.throughByLot"
                                                : "standings.through")));
            }
        }
        return table;
    }
}
