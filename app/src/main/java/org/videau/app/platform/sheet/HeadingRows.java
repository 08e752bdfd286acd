package org.videau.app.platform.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds which of a tab's rows are headings, and which are titles over them. */
final class HeadingRows {
    /** How many rows may come before the headings. */
    private static final int HEADER_SEARCH = 20;

    private final List<SheetRow> rows;
    private final Map<String, Heading> parsed = new HashMap<>();

    HeadingRows(List<SheetRow> rows) {
        this.rows = rows;
    }

    int findHeader() {
        int best = -1;
        long most = 0;
        for (int index = 0; index < Math.min(rows.size(), HEADER_SEARCH); index++) {
            long score = score(index);
            if (score > most
                    && !(index + 1 < rows.size() && isUpperLevel(rows.get(index)) && startsABlock(index + 1))) {
                best = index;
                most = score;
            }
            if (best >= 0
                    && best < index
                    && score == 0
                    && rows.get(index).filled().size()
                            >= rows.get(best).filled().size()
                    && startsABlock(best)) {
                break;
            }
        }
        return best;
    }

    /** Zero for a row that is no header. */
    private long score(int index) {
        SheetRow row = rows.get(index);
        List<Heading> headings = row.filled().stream().map(this::heading).toList();
        long plain = headings.stream().filter(Heading::isPlain).count();
        boolean overNames = headings.stream()
                .anyMatch(heading -> heading.isOverNames() || heading.fit(Subject.TEAM) == Heading.Fit.EXACT);
        boolean onlyWords = row.filled().stream()
                .allMatch(cell -> Cells.isWords(cell) || !Cells.hasDigit(cell) && !Cells.isAddress(cell));
        boolean header;
        if (isNumberedLikeANeighbour(index)) {
            header = false;
        } else if (headings.size() == 1) {
            header = overNames
                    && plain == 1
                    && !Cells.hasDigit(row.text())
                    && headings.get(0).owner() == Heading.NOBODY
                    && (index == 0 || rows.subList(0, index).stream().allMatch(HeadingRows::isTitle));
        } else {
            boolean named = IntStream.range(0, row.cells().size()).anyMatch(column -> plainlyHeadsNames(index, column));
            header = subjects(headings) > 1
                    || named
                    || (onlyWords
                            && (plain > 1
                                    || (overNames && headings.stream().allMatch(Heading::isKnown))
                                    || overOtherThanWords(index)
                                            .anyMatch(column ->
                                                    heading(row.cell(column)).isPlain()
                                                            || Words.HARMLESS.is(row.cell(column))
                                                                    && !Words.IN.is(row.cell(column)))));
        }
        return header
                ? 1 + 2 * plain + headings.stream().filter(Heading::isKnown).count() + (overNames ? 2 : 0)
                : 0;
    }

    /** Not "Gagné", which is a surname too, nor "Player" down a column of roles. */
    private boolean plainlyHeadsNames(int index, int column) {
        String cell = rows.get(index).cell(column);
        Heading heading = heading(cell);
        return heading.isPlain()
                && heading.isOverNames()
                && heading.owner() <= Heading.NOBODY
                && !heading.words().isEmpty()
                && rows.stream()
                                .limit(2L * HEADER_SEARCH)
                                .filter(row -> row.cell(column).equals(cell))
                                .map(SheetRow::cells)
                                .distinct()
                                .count()
                        == 1;
    }

    /** How many different things these headings plainly announce, leaving aside "Player 7" and "Club 2". */
    private static long subjects(List<Heading> headings) {
        return headings.stream()
                .filter(heading -> heading.isPlain() && heading.owner() <= Heading.NOBODY)
                .map(heading -> heading.fits().keySet())
                .distinct()
                .count();
    }

    /** "Player 1" over "Player 2" is a list of people. */
    private boolean isNumberedLikeANeighbour(int index) {
        return IntStream.range(0, rows.get(index).cells().size())
                .anyMatch(column -> isANumberedName(index, column)
                        && (isANumberedName(index - 1, column) || isANumberedName(index + 1, column)));
    }

    private boolean isANumberedName(int index, int column) {
        String cell = index < 0 || index == rows.size() ? "" : rows.get(index).cell(column);
        return Cells.hasDigit(cell) && heading(cell).isOverNames();
    }

    /** New headings further down, as where a second year has other columns. */
    boolean startsABlock(int index) {
        List<String> cells = rows.get(index).filled();
        if (cells.size() < 2 || cells.stream().anyMatch(cell -> Character.isDigit(cell.charAt(0)))) {
            return false;
        }
        List<Heading> headings = cells.stream().map(this::heading).toList();
        long plain = headings.stream().filter(Heading::isPlain).count();
        boolean oneIsEnough =
                headings.stream().allMatch(heading -> heading.owner() < 0) || (plain == cells.size() && plain > 2);
        return headings.stream().anyMatch(heading -> heading.isPlain() && heading.isOverNames())
                && plain * 2 > cells.size()
                && subjects(headings) >= (oneIsEnough ? 1 : 2);
    }

    /** As "Winner" and "Loser" are over "Name, Score, Name, Score". */
    boolean isUpperLevel(SheetRow row) {
        return row.filled().stream()
                                .map(this::heading)
                                .filter(heading -> heading.isPlain() && heading.owner() != Heading.NOBODY)
                                .count()
                        > 1
                && row.filled().stream().allMatch(Cells::isWords)
                && rows.indexOf(row) + 1 < rows.size()
                && rows.get(rows.indexOf(row) + 1).filled().stream()
                                .map(this::heading)
                                .filter(heading -> heading.isPlain() && heading.owner() == Heading.NOBODY)
                                .count()
                        > 1;
    }

    List<String> headingsAt(int index) {
        SheetRow row = rows.get(index);
        if (index == 0 || index > HEADER_SEARCH || !isUpperLevel(rows.get(index - 1))) {
            return row.cells();
        }
        SheetRow upper = rows.get(index - 1);
        List<String> headings = new ArrayList<>();
        String over = "";
        for (int column = 0; column < Math.max(row.cells().size(), upper.cells().size()); column++) {
            over = upper.cell(column).isEmpty() ? over : upper.cell(column);
            headings.add((over.equals(row.cell(column)) ? over : over + " " + row.cell(column)).strip());
            over = heading(over).owner() == Heading.NOBODY ? "" : over;
        }
        return headings;
    }

    /** The columns in which this row has a word, and those below have dates, numbers or addresses. */
    IntStream overOtherThanWords(int index) {
        SheetRow row = rows.get(index);
        List<SheetRow> below = rows.subList(index + 1, Math.min(rows.size(), index + HEADER_SEARCH));
        return IntStream.range(0, row.cells().size())
                .filter(column -> Cells.isWords(row.cell(column))
                        && !Words.NO_VALUE.is(row.cell(column))
                        && Values.of(below, column)
                                .all(cell -> !Cells.isWords(cell) && (Cells.hasDigit(cell) || Cells.isAddress(cell))));
    }

    int titleRows() {
        boolean table = rows.stream()
                                .limit(HEADER_SEARCH)
                                .filter(row -> row.filled().size() > 1)
                                .count()
                        * 2
                > Math.min(rows.size(), HEADER_SEARCH);
        int titles = (int) rows.stream()
                .takeWhile(row -> isTitle(row)
                        || (table
                                && row.filled().size() == 1
                                && !Cells.isWrittenAsAName(Cells.withoutListMark(row.text()))))
                .count();
        return titles == rows.size() ? 0 : titles;
    }

    static boolean isTitle(SheetRow row) {
        return row.cell(0).endsWith(":")
                || row.isCommentOrTotal()
                || (row.filled().size() == 1 && Words.TITLE.isIn(row.text()));
    }

    private Heading heading(String cell) {
        return parsed.computeIfAbsent(cell, Heading::of);
    }
}
