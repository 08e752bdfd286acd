package org.videau.app.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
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

    /** {@code line} is the row's number as an editor or a spreadsheet shows it. */
    public record Row(int line, List<String> cells) {
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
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
        return new RosterFile(split(table, separator(table)));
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
