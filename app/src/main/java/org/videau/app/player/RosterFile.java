package org.videau.app.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.videau.app.i18n.LocalizedText;
import org.videau.app.problem.ProblemException;
import org.videau.rules.text.Names;
import org.videau.rules.text.PlainText;

/** The cells of a list of players, before anything is known about its columns. Blank rows are left out. */
public record RosterFile(List<Row> rows) {
    public static final int MAX_MEGABYTES = 2;
    static final int MAX_ROWS = 5000;
    static final int MAX_COLUMNS = 200;

    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
    private static final int SAMPLE_LINES = 50;
    private static final Pattern FOOTER = Pattern.compile(
            "(total|totaux|sum|somme|moyenne|average)( general)?( \\d.*)?|\\d+ (rows?|lignes?|joueurs|players|inscrits|participants)");

    /** {@code line} is the row's number as an editor or a spreadsheet shows it. */
    public record Row(int line, List<String> cells) {
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        /** A rule or a fence, which says nothing. */
        boolean isDecoration() {
            return cells.stream().allMatch(cell -> cell.matches("[-=_: ]*"))
                    || firstFilled().startsWith("```");
        }

        /** A decoration, a comment or a total. */
        boolean isRemark() {
            return isDecoration()
                    || firstFilled().startsWith("# ")
                    || FOOTER.matcher(Names.fold(firstFilled())).matches();
        }

        private String firstFilled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
        }

        long filledCells() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    public RosterFile {
        rows = rows.stream().filter(row -> row.filledCells() > 0).toList();
        if (rows.size() > MAX_ROWS || rows.stream().anyMatch(row -> row.cells().size() > MAX_COLUMNS)) {
            throw tooLarge();
        }
    }

    static ProblemException tooLarge() {
        return new ProblemException(ProblemException.Kind.TOO_LARGE, "roster.tooManyRows", MAX_ROWS, MAX_COLUMNS);
    }

    public static RosterFile read(byte[] bytes) {
        if (bytes.length > MAX_MEGABYTES << 20) {
            throw new ProblemException(ProblemException.Kind.TOO_LARGE, "problem.fileTooLarge", MAX_MEGABYTES);
        }
        if (RosterWorkbook.isOne(bytes)) {
            return new RosterFile(RosterWorkbook.read(bytes));
        }
        String text = PlainText.decode(bytes);
        if (PlainText.looksBinary(text)) {
            throw ProblemException.invalid("roster.notText");
        }
        // Excel's hint about the separator is no row, but it does count as a line.
        String table = text.replaceFirst("^\"?sep=.\"?\n", "\n");
        return new RosterFile(SpacedColumns.of(table).orElseGet(() -> split(table, separator(table)))).oneNameARow();
    }

    /** A single line of whole names, or of more words than one person has, is a list. */
    private RosterFile oneNameARow() {
        List<String> cells = rows.size() == 1
                ? rows.get(0).cells().stream().filter(cell -> !cell.isEmpty()).toList()
                : List.of();
        boolean list = (cells.size() > 3 || (cells.size() == 3 && cells.stream().allMatch(cell -> cell.contains(" "))))
                && cells.stream()
                        .allMatch(cell -> ColumnValues.isWords(cell) && Column.forHeading(cell) == Column.IGNORED);
        return list
                ? new RosterFile(cells.stream()
                        .map(cell -> new Row(rows.get(0).line(), List.of(cell)))
                        .toList())
                : this;
    }

    public static RosterFile paste(String text) {
        return read(text.getBytes(UTF_8));
    }

    int width() {
        return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    }

    /** The separator found on the most lines. Commas also serve in decimals and names, so they lose a near tie. */
    private static char separator(String text) {
        List<String> lines = text.lines()
                .filter(line -> !line.isBlank())
                .limit(SAMPLE_LINES)
                .map(line -> line.replaceAll("\"[^\"]*\"", ""))
                .toList();
        char best = '\t';
        double most = lines.size() / 3.0;
        for (char candidate : SEPARATORS) {
            long count = lines.stream()
                    .filter(line -> line.stripTrailing().indexOf(candidate) >= 0)
                    .count();
            if (count > most) {
                best = candidate;
                most = count * 1.25;
            }
        }
        return best;
    }

    private static List<Row> split(String text, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Row> rows = new ArrayList<>();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                Row row = new Row(line, record.stream().map(Names::tidy).toList());
                if (row.filledCells() > 0 && rows.add(row) && rows.size() > MAX_ROWS) {
                    throw tooLarge();
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException unbalanced) {
            throw ProblemException.invalid("roster.row", line, LocalizedText.of("roster.openQuote"));
        }
        return rows;
    }
}
