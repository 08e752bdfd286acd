package org.videau.app.player;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.videau.rules.text.Names;

/**
 * How to read a roster's cells: guessed, then open to correction.
 *
 * @param firstRow the index of the first row that is a player
 */
public record RosterLayout(int firstRow, List<Column> columns) {
    private static final int HEADER_SEARCH = 20;

    public static RosterLayout guess(RosterFile file) {
        List<RosterFile.Row> rows = file.rows();
        int header = -1;
        long best = 0;
        for (int index = 0; index < Math.min(rows.size(), HEADER_SEARCH); index++) {
            long score = headerScore(rows.get(index));
            if (score > best) {
                header = index;
                best = score;
            }
        }
        return header < 0
                ? fromContent(file)
                : new RosterLayout(header + 1, fromHeader(rows.get(header), file.width()));
    }

    public RosterLayout with(int column, Column meaning) {
        List<Column> next = new ArrayList<>(columns);
        next.replaceAll(old -> old == meaning ? Column.IGNORED : old);
        next.set(column, meaning);
        return new RosterLayout(firstRow, next);
    }

    String cell(RosterFile.Row row, Column meaning) {
        return row.cell(columns.indexOf(meaning));
    }

    private static long headerScore(RosterFile.Row row) {
        List<Column> columns = fromHeader(row, row.cells().size());
        long known = columns.stream().filter(column -> column != Column.IGNORED).count();
        boolean names = columns.contains(Column.NAME) || columns.contains(Column.FIRST_NAME);
        boolean bare = row.cells().stream().anyMatch(Column::isBareHeading);
        boolean numbers = row.cells().stream()
                .anyMatch(cell -> Column.forHeading(cell) != Column.IGNORED && cell.matches(".*\\d.*"));
        return names && !numbers && (bare || known > 1) ? known : 0;
    }

    private static List<Column> fromHeader(RosterFile.Row header, int width) {
        List<Column> columns = new ArrayList<>(Collections.nCopies(width, Column.IGNORED));
        for (int index = 0; index < width; index++) {
            String heading = header.cell(index);
            // "Name" or "Nombre" beside a column of family names holds first names.
            boolean given = Names.fold(heading).matches("name|nombre|nome")
                    && header.cells().stream()
                            .anyMatch(other -> Names.fold(other).matches("surname|last ?name|apellidos?|cognome"));
            Column meaning = given ? Column.FIRST_NAME : Column.forHeading(heading);
            columns.set(index, columns.contains(meaning) ? Column.IGNORED : meaning);
        }
        return columns;
    }

    /** Without a header: names come first, four-digit numbers are ratings, and words that repeat are clubs. */
    private static RosterLayout fromContent(RosterFile file) {
        List<RosterFile.Row> rows = file.rows();
        boolean table = rows.stream().filter(row -> row.filledCells() > 1).count() * 2 > rows.size();
        int firstRow = (int) rows.stream()
                .takeWhile(row -> row.cell(0).endsWith(":")
                        || (table && row.filledCells() == 1 && row.cell(0).split(" ").length > 2))
                .count();
        List<Column> columns = new ArrayList<>();
        boolean namesAreOneWord = false;
        for (int index = 0; index < file.width(); index++) {
            int column = index;
            List<String> cells = rows.stream()
                    .skip(firstRow)
                    .map(row -> row.cell(column))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            Column meaning = Column.CLUB;
            if (cells.isEmpty() || mostly(cells, cell -> cell.contains("@"))) {
                meaning = Column.IGNORED;
            } else if (mostly(cells, cell -> cell.chars().noneMatch(Character::isLetter))) {
                meaning = mostly(cells, cell -> cell.matches("[12][ .,]?\\d{3}([.,]\\d+)?"))
                        ? Column.RATING
                        : Column.IGNORED;
            } else if (!columns.contains(Column.NAME)) {
                meaning = Column.NAME;
                namesAreOneWord = mostly(cells, cell -> !cell.contains(" "));
            } else if (namesAreOneWord
                    && !columns.contains(Column.FIRST_NAME)
                    && Set.copyOf(cells).size() > cells.size() * 0.75) {
                meaning = Column.FIRST_NAME;
            }
            columns.add(columns.contains(meaning) ? Column.IGNORED : meaning);
        }
        return new RosterLayout(firstRow, columns);
    }

    private static boolean mostly(List<String> cells, Predicate<String> test) {
        return cells.stream().filter(test).count() * 2 > cells.size();
    }
}
