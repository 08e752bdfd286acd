package org.videau.app.player;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * How to read a roster's cells: guessed, then open to correction.
 *
 * @param firstRow the index of the first row that is a player
 * @param undecided a column that may hold first names or clubs, until someone says which
 */
public record RosterLayout(int firstRow, List<Column> columns, OptionalInt undecided) {

    public static RosterLayout guess(RosterFile file) {
        return new LayoutGuess(file).layout();
    }

    public RosterLayout with(int column, Column meaning) {
        List<Column> next = new ArrayList<>(columns);
        next.replaceAll(old -> old == meaning ? Column.IGNORED : old);
        next.set(column, meaning);
        return new RosterLayout(
                firstRow, next, undecided.equals(OptionalInt.of(column)) ? OptionalInt.empty() : undecided);
    }

    public RosterLayout startingAt(int row) {
        return new RosterLayout(row, columns, undecided);
    }

    String cell(RosterFile.Row row, Column meaning) {
        return row.cell(columns.indexOf(meaning));
    }
}
