package org.videau.app.desk;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.videau.app.event.Remarks;
import org.videau.app.event.StandingsTable;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.sheet.Spreadsheet;
import org.videau.app.platform.text.LocalizedText;
import org.videau.rules.Translatable;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.standings.Standing;

/** A tournament's standings and matches as tables. A score takes two columns, since Excel would read 5-3 as a date. */
public final class Exports {
    private Exports() {}

    /** Each meeting of teams is followed by its boards. */
    public static List<Spreadsheet> of(
            StoredTournament event, Function<Pairing, Optional<StoredTournament>> boardsOf, Locale locale) {

        List<List<Object>> matches = new ArrayList<>(List.of(headings(
                locale,
                "export.flight",
                "export.round",
                "setup.length",
                "export.playerA",
                "export.playerB",
                "export.scoreA",
                "export.scoreB",
                "standalone.winner",
                "export.remark")));
        event.tournament().pairings().stream()
                .filter(pairing -> pairing.entries().size() == 2)
                .forEach(pairing -> {
                    matches.add(match(event, pairing, event.label(pairing.flight()), pairing.round(), locale));
                    boardsOf.apply(pairing)
                            .ifPresent(boards -> boards.tournament().pairings().stream()
                                    .filter(board -> board.entries().size() == 2)
                                    .forEach(board -> matches.add(match(
                                            boards,
                                            board,
                                            board.flight() == Flight.PLAY_OFF
                                                    ? LocalizedText.of("team.decidingBoard")
                                                    : LocalizedText.of("team.board", board.id()),
                                            pairing.round(),
                                            locale))));
                });
        List<Spreadsheet> sheets = new ArrayList<>();
        for (List<StandingsTable> tables : StandingsTable.of(event).stream()
                .collect(partitioningBy(StandingsTable::qualifying))
                .values()) {
            if (!tables.isEmpty()) {
                Translatable title = sheets.isEmpty()
                        ? LocalizedText.of("section.STANDINGS")
                        : hasGroups(tables)
                                ? LocalizedText.of("section.GROUPS")
                                : tables.get(0).title();
                sheets.add(new Spreadsheet(title.in(locale), standings(tables, locale)));
            }
        }
        sheets.add(new Spreadsheet(LocalizedText.of("export.matches").in(locale), matches));
        return sheets;
    }

    private static boolean hasGroups(List<StandingsTable> tables) {
        return tables.get(0).qualifying() && tables.get(0).lines().get(0).group() > 0;
    }

    /** Groups follow one another, told apart by a column. */
    private static List<List<Object>> standings(List<StandingsTable> tables, Locale locale) {
        List<StandingsTable.Column> columns = new ArrayList<>(tables.get(0).columns());
        if (hasGroups(tables)) {
            columns.add(
                    columns.indexOf(StandingsTable.POINTS),
                    new StandingsTable.Column(Flight.GROUP.label(), false, Standing::group));
        }
        columns.add(new StandingsTable.Column(
                LocalizedText.of("export.remark"),
                false,
                line -> tables.get(0).remarksOn(line).stream()
                        .map(remark -> remark.in(locale))
                        .collect(joining(", "))));
        List<List<Object>> rows = new ArrayList<>();
        rows.add(columns.stream().map(column -> cell(column.heading(), locale)).toList());
        tables.stream()
                .flatMap(table -> table.lines().stream())
                .forEach(line -> rows.add(columns.stream()
                        .map(column -> cell(column.value().apply(line), locale))
                        .toList()));
        return rows;
    }

    private static Object cell(Object value, Locale locale) {
        if (value instanceof StandingsTable.Sum sum) {
            return sum.terms().isEmpty() ? "" : sum.total();
        }
        return value instanceof Translatable text ? text.in(locale) : value;
    }

    private static List<Object> match(
            StoredTournament event, Pairing pairing, Translatable part, Round round, Locale locale) {
        Optional<Points> score = Remarks.scoreOf(pairing);
        return List.of(
                part.in(locale),
                round.number(),
                event.tournament().length(pairing),
                event.nameOf(pairing.entries().get(0)),
                event.nameOf(pairing.entries().get(1)),
                score.<Object>map(Points::a).orElse(""),
                score.<Object>map(Points::b).orElse(""),
                pairing.winner().occupant().stream()
                        .mapToObj(event::nameOf)
                        .findFirst()
                        .orElse(""),
                pairing.result()
                        .flatMap(Remarks::on)
                        .map(remark -> remark.in(locale))
                        .orElse(""));
    }

    private static List<Object> headings(Locale locale, String... keys) {
        return Arrays.stream(keys)
                .<Object>map(key -> LocalizedText.of(key).in(locale))
                .toList();
    }
}
