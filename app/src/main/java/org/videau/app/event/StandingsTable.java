package org.videau.app.event;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.videau.app.platform.text.LocalizedText;
import org.videau.rules.Translatable;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.TieBreak;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/**
 * A table of standings, as the screen, the wall, paper and files all show it.
 *
 * @param qualifying whether it is of a group or a Swiss, and not of the whole event
 * @param remarks by entry: that it has left, or has gone through
 */
public record StandingsTable(
        Translatable title,
        boolean qualifying,
        List<Column> columns,
        List<Standing> lines,
        Map<Integer, List<LocalizedText>> remarks) {
    public static final Column NAME =
            column("field.name", false, line -> line.entry().name());
    public static final Column POINTS = column("standings.points", false, Standing::points);

    /** {@code value} gives a number, a text, a {@link Translatable} or a {@link Sum}. A {@code minor} column may give way on a phone. */
    public record Column(Translatable heading, boolean minor, Function<Standing, Object> value) {}

    /** A tie-break's figure, with its terms. Without any, the tie-break did not apply. */
    public record Sum(List<Integer> terms) {
        public int total() {
            return terms.stream().mapToInt(Integer::intValue).sum();
        }
    }

    /** The whole event's once there is a bracket, then each group's or the Swiss's. */
    public static List<StandingsTable> of(StoredTournament event) {
        Tournament tournament = event.tournament();
        List<StandingsTable> tables = new ArrayList<>();
        if (tournament.rounds(Flight.MAIN) > 0) {
            tables.add(new StandingsTable(
                    LocalizedText.of("section.STANDINGS"),
                    false,
                    firstColumns(false),
                    Standings.of(tournament),
                    remarks(event, Set.of())));
        }
        List<Column> columns = showsScores(event) ? leagueColumns(tournament) : qualifyingColumns(tournament);
        Map<Integer, List<LocalizedText>> remarks = remarks(event, event.qualified());
        for (List<Standing> lines : event.tables()) {
            int group = lines.get(0).group();
            tables.add(new StandingsTable(
                    event.isOneTable()
                            ? LocalizedText.of("section.STANDINGS")
                            : group > 0 ? LocalizedText.of("standings.group", group) : Flight.SWISS.label(),
                    true,
                    columns,
                    lines,
                    remarks));
        }
        return tables;
    }

    public List<LocalizedText> remarksOn(Standing line) {
        return remarks.getOrDefault(line.entry().id(), List.of());
    }

    private static List<Column> firstColumns(boolean withPoints) {
        return List.of(
                column("standings.rank", false, Standing::rank),
                NAME,
                column("field.club", true, line -> line.entry().club()),
                column("standings.wins", withPoints, Standing::wins),
                column("standings.losses", withPoints, Standing::losses));
    }

    private static List<Column> qualifyingColumns(Tournament tournament) {
        List<Column> columns = new ArrayList<>(firstColumns(true));
        IntFunction<Tally> tallies = Tally.of(tournament);
        if (tournament.entries().stream()
                .anyMatch(entry -> tallies.apply(entry.id()).byes() > 0)) {
            columns.add(column(
                    "standings.byes",
                    true,
                    line -> tallies.apply(line.entry().id()).byes()));
        }
        columns.add(POINTS);
        Standings.tieBreaks(tournament)
                .forEach(tieBreak -> columns.add(new Column(tieBreak.label(), false, line -> figure(line, tieBreak))));
        return columns;
    }

    public static boolean showsScores(StoredTournament event) {
        return event.details().league()
                || event.isForTeams()
                || event.tournament().settings().points().byDifference();
    }

    private static List<Column> leagueColumns(Tournament tournament) {
        IntFunction<Tally> tallies = Tally.of(tournament);
        Function<Standing, Tally> tally = line -> tallies.apply(line.entry().id());
        List<Column> columns = new ArrayList<>(List.of(
                column("standings.rank", false, Standing::rank),
                NAME,
                column(
                        "standings.played",
                        tournament.settings().isForTeams(),
                        tally.andThen(own -> own.results().size())),
                column("standings.wins", false, Standing::wins)));
        if (tournament.settings().isForTeams()) {
            columns.add(column("standings.draws", false, tally.andThen(Tally::draws)));
        }
        columns.add(column("standings.losses", true, Standing::losses));
        if (tournament.entries().stream()
                .anyMatch(entry -> tallies.apply(entry.id()).byes() > 0)) {
            columns.add(column("standings.byes", false, tally.andThen(Tally::byes)));
        }
        columns.addAll(List.of(
                column("standings.scored", false, tally.andThen(Tally::scored)),
                column("standings.conceded", false, tally.andThen(Tally::conceded)),
                POINTS));
        Standings.tieBreaks(tournament)
                .forEach(tieBreak -> columns.add(new Column(tieBreak.label(), true, line -> figure(line, tieBreak))));
        return columns;
    }

    private static Object figure(Standing line, TieBreak tieBreak) {
        Sum sum = new Sum(line.figures().getOrDefault(tieBreak, List.of()));
        // A play-off's terms are 0 for a win and -1 for a loss, which only the sorting needs.
        return tieBreak == TieBreak.PLAY_OFF && !sum.terms().isEmpty()
                ? LocalizedText.of("standings.playOffRecord", sum.terms().size() + sum.total(), -sum.total())
                : sum;
    }

    private static Map<Integer, List<LocalizedText>> remarks(StoredTournament event, Set<Integer> through) {
        Map<Integer, List<LocalizedText>> remarks = new HashMap<>();
        for (Entry entry : event.tournament().entries()) {
            List<LocalizedText> own = new ArrayList<>();
            if (through.contains(entry.id())) {
                own.add(LocalizedText.of(
                        event.throughByLot().contains(entry.id()) ? "standings.throughByLot" : "standings.through"));
            }
            if (!entry.isActive()) {
                own.add(LocalizedText.of("entry.status." + entry.status()));
            }
            remarks.put(entry.id(), own);
        }
        return remarks;
    }

    private static Column column(String heading, boolean minor, Function<Standing, Object> value) {
        return new Column(LocalizedText.of(heading), minor, value);
    }
}
