package org.videau.rules.season;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Flight;

/** Points for places, by size of field and flight. It is typed or pasted a row a line: "8-15 main 1.75 0.88". */
public record PlaceTable(List<Row> rows) {
    public static final PlaceTable NONE = new PlaceTable(List.of());

    private static final int MOST_ROWS = 500;
    private static final String MAIN = "(?:tableau )?principal|main(?: flight)?";
    private static final String LAST_CHANCE = "last chance|derni[eè]re chance";
    private static final Pattern FLIGHT = Pattern.compile("(?iu)(?<!\\p{L})(?:(?<main>" + MAIN + ")|(?<last>"
            + LAST_CHANCE + ")|consolation|consolante|cons\\.?)(?!\\p{L})");
    private static final Pattern SIZES = Pattern.compile(
            "(?iu)(?<from>\\d{1,4})(?: *(?:[-–—]|à|to) *(?<to>\\d{1,4})| *(?:\\+|et plus|or more)|(?![.,]\\d))(?![\\d%]| %)"
                    + "(?: *(?:players|entrants|joueurs|inscrits))?");
    private static final Pattern HEADINGS = Pattern.compile(
            "(entrants|entries|players|field|size|flight|inscrits|joueurs|participants|taille|tableau)\\b.*");

    /**
     * The places of one flight, for some sizes of field.
     *
     * @param to the largest field, or 0 if it holds until a row for larger ones
     * @param flight null for places in the whole event
     * @param points for first place, second place and so on
     */
    public record Row(int from, int to, @Nullable Flight flight, List<BigDecimal> points) {
        public Row {
            points = Decimals.tidy(points);
        }

        /** Such as "8-15" or "16+". */
        public String sizes() {
            return Math.max(from, 2) + (to == 0 ? "+" : "-" + to);
        }

        private boolean holds(int field) {
            return field >= from && (to == 0 || field <= to);
        }

        private boolean clashesWith(Row other) {
            return flight == other.flight
                    && (from == other.from || (to > 0 && holds(other.from)) || (other.to > 0 && other.holds(from)));
        }
    }

    public PlaceTable {
        rows = List.copyOf(rows);
    }

    /** A line that gives no size has that of the line above, as under a merged cell. */
    public static PlaceTable read(String text) {
        List<Row> rows = new ArrayList<>();
        List<String> lines = text.replaceAll("[\\u00a0\\u202f]", " ")
                .lines()
                .map(String::strip)
                .toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            boolean headings = rows.isEmpty()
                    && HEADINGS.matcher(Names.fold(line)).matches()
                    && !FLIGHT.matcher(line).lookingAt();
            Message where = Message.of("scoring.tableLine", index + 1);
            if (headings && FLIGHT.matcher(line).find()) {
                throw new RefusedException("scoring.flightsAsColumns", where);
            }
            if (!headings && !line.isEmpty()) {
                readLine(line, rows, where);
            }
        }
        return new PlaceTable(rows);
    }

    private static void readLine(String line, List<Row> rows, Message where) {
        Row above = rows.isEmpty() ? new Row(0, 0, null, List.of()) : rows.get(rows.size() - 1);
        Matcher sizes = SIZES.matcher(line);
        boolean sized = sizes.lookingAt();
        if (!sized && !FLIGHT.matcher(line).lookingAt()) {
            throw new RefusedException("scoring.badStart", where);
        }
        int from = sized ? Integer.parseInt(sizes.group("from")) : above.from();
        int to = !sized ? above.to() : sizes.group("to") == null ? 0 : Integer.parseInt(sizes.group("to"));
        if (sized && sizes.group("to") != null && (to < from || to < 2)) {
            throw new RefusedException("scoring.backwards", where, sizes.group());
        }
        String rest = sized ? line.substring(sizes.end()) : line;
        Matcher flights = FLIGHT.matcher(rest);
        Flight flight = null;
        int start = 0;
        while (true) {
            boolean more = flights.find();
            List<BigDecimal> points = pointsIn(rest.substring(start, more ? flights.start() : rest.length()), where);
            if (!points.isEmpty()) {
                add(new Row(from <= 2 ? 0 : from, to, flight, points), rows, where);
            } else if (flight != null || !more) {
                throw new RefusedException("scoring.noPoints", where);
            }
            if (!more) {
                return;
            }
            flight = flights.group("main") != null
                    ? Flight.MAIN
                    : flights.group("last") != null ? Flight.LAST_CHANCE : Flight.CONSOLATION;
            start = flights.end();
        }
    }

    /** An empty cell between two others is a place that earns nothing. */
    private static List<BigDecimal> pointsIn(String cells, Message where) {
        String text = cells.strip();
        if (text.startsWith(",") && !text.contains(" ")) {
            text = text.replace(',', ';');
        }
        return Decimals.readNumbers(text.replaceAll("^[:;|\\s]+", "").replaceAll("\t(?=\t)", "\t0"), where);
    }

    private static void add(Row row, List<Row> rows, Message where) {
        rows.stream().filter(row::clashesWith).findFirst().ifPresent(other -> {
            throw new RefusedException("scoring.overlap", where, row.sizes(), other.sizes());
        });
        if (rows.size() == MOST_ROWS) {
            throw new RefusedException("scoring.tooManyRows", where, MOST_ROWS);
        }
        rows.add(row);
    }

    /** What {@link #read} reads back. */
    public String write(Locale locale) {
        return rows.stream()
                .map(row -> row.sizes() + "  "
                        + (row.flight() == null ? "" : row.flight().label().in(locale) + "  ")
                        + Decimals.write(row.points(), locale))
                .collect(joining("\n"));
    }

    /** Whether a field of that size has no row, in a table that has some. */
    public boolean misses(int field) {
        return !rows.isEmpty()
                && rows.stream().allMatch(row -> points(row.flight(), field).isEmpty());
    }

    List<BigDecimal> points(@Nullable Flight flight, int field) {
        return rows.stream()
                .filter(row -> row.flight() == flight && row.from() <= field)
                .max(comparingInt(Row::from))
                .filter(row -> row.holds(field))
                .map(Row::points)
                .orElse(List.of());
    }
}
