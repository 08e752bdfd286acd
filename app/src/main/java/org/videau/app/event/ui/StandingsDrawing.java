package org.videau.app.event.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.videau.app.event.StandingsTable;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.rules.Translatable;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.stage.StageRules;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** The standings on a screen or on paper, with the line of the cut and each tie-break explained. */
public final class StandingsDrawing {
    private StandingsDrawing() {}

    public static Element of(StoredTournament event) {
        Tournament tournament = event.tournament();
        Element page = new Element("div");
        boolean hasBracket = tournament.rounds(Flight.MAIN) > 0;
        if (hasBracket && !Rounds.isFinished(tournament)) {
            page.appendChild(hint(tr("standings.provisional")));
        }
        if (!hasBracket && Rounds.next(tournament) == Rounds.Step.RESULTS) {
            page.appendChild(hint(tr(
                    tournament.rounds(Flight.SWISS) > 0 ? "standings.midRound" : "standings.soFar",
                    tournament.rounds(Flight.SWISS))));
        }
        for (StandingsTable table : StandingsTable.of(event)) {
            if (table.qualifying()) {
                page.appendElement("h2").text(tr(table.title()));
            }
            Element drawn = draw(event, table);
            if (!hasBracket && tournament.settings().hasCut()) {
                markTheCut(drawn, tournament.settings(), table.lines());
            }
            page.appendChild(drawn);
        }
        if (StageRules.of(tournament).hasTable()) {
            page.appendChild(notes(event));
        }
        return page;
    }

    /** How points are won and ties broken. */
    public static Element notes(StoredTournament event) {
        Settings settings = event.tournament().settings();
        Element notes = HtmlFragment.element("ul", "hint");
        notes.appendElement("li").text(explanation(settings, StandingsTable.showsScores(event)));
        if (StandingsTable.showsScores(event)) {
            notes.appendElement("li")
                    .text(tr(
                            event.isForTeams()
                                    ? "standings.boardsHelp"
                                    : settings.points().byDifference()
                                            ? "standings.differenceHelp"
                                            : "standings.scoresHelp"));
        }
        Standings.tieBreaks(event.tournament())
                .forEach(tieBreak -> notes.appendElement("li")
                        .text(tr("standings.explained", tieBreak.label(), tieBreak.explanation())));
        return notes;
    }

    private static String explanation(Settings settings, boolean withScores) {
        TablePoints points = settings.points();
        return switch (settings.firstStage().kind()) {
            case SWISS_LIVES -> tr("standings.livesHelp");
            case ROUND_ROBIN, SWISS ->
                points.equals(TablePoints.USUAL) && !withScores
                        ? tr("standings.pointsHelp")
                        : (settings.isForTeams()
                                        ? tr(
                                                "standings.teamScale",
                                                points.win(),
                                                points.draw(),
                                                points.loss(),
                                                points.forfeit())
                                        : tr("standings.scale", points.win(), points.loss(), points.forfeit()))
                                + (settings.firstStage() instanceof Stage.Swiss ? " " + tr("standings.byeIsAWin") : "");
            case KNOCKOUT, CONSOLATION, DOUBLE_ELIMINATION, MERGING ->
                throw new IllegalArgumentException(settings.firstStage() + " has no table");
        };
    }

    public static Element draw(StoredTournament event, StandingsTable table) {
        List<StandingsTable.Column> columns = table.columns();
        DataTable drawn = new DataTable(
                tr(table.title()),
                columns.stream().map(column -> tr(column.heading())).toArray(String[]::new));
        for (Standing line : table.lines()) {
            Element row = drawn.row();
            columns.forEach(column -> fill(row.appendElement("td"), column, event, line));
            table.remarksOn(line)
                    .forEach(remark -> row.child(columns.indexOf(StandingsTable.NAME))
                            .appendText(" ")
                            .appendChild(line.entry().isActive() ? Tags.good(tr(remark)) : Tags.plain(tr(remark))));
        }
        return drawn.onlyWhenWide(IntStream.range(0, columns.size())
                        .filter(index -> columns.get(index).minor())
                        .toArray())
                .element()
                .attr("data-scores", StandingsTable.showsScores(event));
    }

    private static void fill(Element cell, StandingsTable.Column column, StoredTournament event, Standing line) {
        Object value = column.value().apply(line);
        if (column.equals(StandingsTable.NAME)) {
            cell.appendChild(Labels.linked(event, line.entry()));
        } else if (column.equals(StandingsTable.POINTS)) {
            cell.appendElement("strong").text(value.toString());
        } else if (value instanceof StandingsTable.Sum sum) {
            cell.text(sum.terms().isEmpty() ? "–" : sum.total() + " ");
            if (sum.terms().size() > 1) {
                cell.appendChild(HtmlFragment.element("span", "hint sum when-wide")
                        .text(sum.terms().stream().map(String::valueOf).collect(joining("+", "(", ")"))));
            }
        } else {
            cell.text(value instanceof Translatable text ? tr(text) : value.toString());
        }
    }

    private static void markTheCut(Element table, Settings settings, List<Standing> lines) {
        Cut cut = settings.cut();
        if (cut.isByWins() && settings.firstStage() instanceof Stage.Swiss swiss) {
            table.prependChild(hint(tr("standings.cutByWins", cut.wins(), cut.lossesIn(swiss))));
            return;
        }
        List<Standing> present =
                lines.stream().filter(line -> line.entry().isActive()).toList();
        if (cut.qualifiers() > 0 && present.size() > cut.qualifiers()) {
            table.select("tbody tr")
                    .get(lines.indexOf(present.get(cut.qualifiers() - 1)))
                    .addClass("cut");
            table.prependChild(hint(tr("standings.cut", cut.qualifiers()) + " "
                    + tr(cut.playOff() ? "standings.cutByPlayOff" : "standings.cutByLot")));
        }
    }

    private static Element hint(String text) {
        return HtmlFragment.element("p", "hint").text(text);
    }
}
