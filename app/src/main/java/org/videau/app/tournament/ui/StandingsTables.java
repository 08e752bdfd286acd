package org.videau.app.tournament.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.ui.kit.Texts.tr;

import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.TieBreak;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** The standings: the bracket's, then each qualifying table with its tie-breaks worked out and explained. */
public final class StandingsTables {
    private static final int CLUB = 2;
    private static final int WINS = 3;
    private static final int LOSSES = 4;

    private StandingsTables() {}

    public static Element of(Tournament tournament) {
        Element tables = new Element("div");
        List<List<Standing>> qualifying = Standings.qualifying(tournament);
        if (tournament.rounds(Flight.MAIN) > 0) {
            if (!Rounds.isFinished(tournament)) {
                tables.appendChild(HtmlFragment.element("p", "hint").text(tr("standings.provisional")));
            }
            tables.appendChild(table(tr("section.STANDINGS"), Standings.of(tournament), false, List.of())
                    .onlyWhenWide(CLUB)
                    .element());
        }
        List<TieBreak> tieBreaks = Standings.tieBreaks(tournament);
        for (List<Standing> lines : qualifying) {
            String title = lines.get(0).group() > 0 ? Labels.group(lines.get(0).group()) : tr(Flight.SWISS.label());
            tables.appendElement("h2").text(title);
            Element table = table(title, lines, true, tieBreaks)
                    .onlyWhenWide(CLUB, WINS, LOSSES)
                    .element();
            tables.appendChild(tournament.settings().hasCut() ? CutMarks.add(table, tournament, lines) : table);
        }
        if (!qualifying.isEmpty()) {
            Element notes = tables.appendElement("ul").addClass("hint");
            notes.appendElement("li").text(explanation(tournament.settings().firstStage()));
            tieBreaks.forEach(tieBreak -> notes.appendElement("li")
                    .text(tr("standings.explained", tieBreak.label(), tieBreak.explanation())));
        }
        return tables;
    }

    private static String explanation(Stage stage) {
        return switch (stage.kind()) {
            case SWISS_LIVES -> tr("standings.livesHelp");
            case ROUND_ROBIN, SWISS -> tr("standings.pointsHelp");
            case KNOCKOUT, CONSOLATION, DOUBLE_ELIMINATION ->
                throw new IllegalArgumentException(stage + " has no table");
        };
    }

    private static DataTable table(String title, List<Standing> lines, boolean withPoints, List<TieBreak> tieBreaks) {
        List<String> headings = new ArrayList<>(List.of(
                tr("standings.rank"),
                tr("field.name"),
                tr("field.club"),
                tr("standings.wins"),
                tr("standings.losses")));
        headings.addAll(withPoints ? List.of(tr("standings.points")) : List.of());
        tieBreaks.forEach(tieBreak -> headings.add(tr(tieBreak.label())));
        DataTable table = new DataTable(title, headings.toArray(String[]::new));
        for (Standing line : lines) {
            Entry entry = line.entry();
            Element row = table.row(
                    line.rank(),
                    HtmlFragment.playerLink(entry.person(), entry.name()),
                    entry.club(),
                    line.wins(),
                    line.losses());
            if (!entry.isActive()) {
                row.child(1)
                        .appendText(" ")
                        .appendChild(HtmlFragment.element("span", "tag").text(tr("entry.status." + entry.status())));
            }
            if (withPoints) {
                row.appendElement("td").appendElement("strong").text(String.valueOf(line.points()));
            }
            tieBreaks.forEach(tieBreak -> figure(row.appendElement("td"), line, tieBreak));
        }
        return table;
    }

    private static void figure(Element cell, Standing line, TieBreak tieBreak) {
        List<Integer> terms = line.figures().getOrDefault(tieBreak, List.of());
        cell.text(terms.isEmpty() ? "–" : line.figure(tieBreak) + " ");
        if (terms.size() > 1) {
            cell.appendChild(HtmlFragment.element("span", "hint sum when-wide")
                    .text(terms.stream().map(String::valueOf).collect(joining("+", "(", ")"))));
        }
    }
}
