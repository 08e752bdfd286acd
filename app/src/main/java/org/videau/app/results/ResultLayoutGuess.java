package org.videau.app.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.videau.app.sheet.SheetReader;
import org.videau.app.sheet.SheetRow;

/** Finds the headings of a sheet of results or, without any, judges its columns by their values. */
final class ResultLayoutGuess {
    private static final int SAMPLE_ROWS = 50;

    private final List<SheetRow> rows;
    private final List<ResultColumn> columns;

    ResultLayoutGuess(List<SheetRow> rows) {
        this.rows = rows;
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        columns = new ArrayList<>(Collections.nCopies(width, ResultColumn.IGNORED));
    }

    ResultLayout layout() {
        for (int index = 0; index < Math.min(rows.size(), SheetReader.HEADER_SEARCH); index++) {
            List<ResultHeading> headings =
                    rows.get(index).cells().stream().map(ResultHeading::of).toList();
            if (headings.stream()
                                    .filter(heading -> heading.subject() != ResultHeading.Subject.UNKNOWN)
                                    .count()
                            > 1
                    && rows.get(index).cells().stream()
                            .noneMatch(cell -> WrittenDay.of(cell).isPresent())) {
                fromHeadings(headings, index + 1);
                return new ResultLayout(index + 1, List.copyOf(columns));
            }
        }
        int firstRow = (int) rows.stream()
                .limit(SheetReader.HEADER_SEARCH)
                .takeWhile(row -> row.filledCells() == 1)
                .count();
        fromValues(firstRow);
        return new ResultLayout(firstRow, List.copyOf(columns));
    }

    private void fromHeadings(List<ResultHeading> headings, int firstRow) {
        List<ResultHeading.Owner> named = headings.stream()
                .filter(heading -> heading.subject() == ResultHeading.Subject.NAME)
                .map(ResultHeading::owner)
                .toList();
        boolean loserFirst = named.contains(ResultHeading.Owner.LOSER)
                && named.indexOf(ResultHeading.Owner.LOSER) < named.indexOf(ResultHeading.Owner.WINNER);
        long scores = headings.stream()
                .filter(heading -> heading.subject() == ResultHeading.Subject.SCORE)
                .count();
        for (int column = 0; column < headings.size(); column++) {
            ResultHeading heading = headings.get(column);
            List<ResultColumn> meanings = switch (heading.subject()) {
                case NAME ->
                    heading.owner() == ResultHeading.Owner.WINNER
                            ? List.of(ResultColumn.WINNER)
                            : heading.owner() == ResultHeading.Owner.LOSER
                                    ? List.of(ResultColumn.LOSER)
                                    : sided(heading, false, ResultColumn.PLAYER_A, ResultColumn.PLAYER_B);
                case SCORE ->
                    heading.owner() == ResultHeading.Owner.NOBODY
                                    && (scores == 1 || mostly(firstRow, column, ResultCells::isScore))
                            ? loneScore(firstRow, column)
                            : sided(heading, loserFirst, ResultColumn.SCORE_A, ResultColumn.SCORE_B);
                case CLUB -> sided(heading, loserFirst, ResultColumn.CLUB_A, ResultColumn.CLUB_B);
                case LICENCE -> sided(heading, loserFirst, ResultColumn.LICENCE_A, ResultColumn.LICENCE_B);
                case DATE, LENGTH, EVENT, RATED ->
                    List.of(ResultColumn.valueOf(heading.subject().name()));
                case UNKNOWN -> List.of();
            };
            take(column, meanings);
        }
        // A lone "club" is where they played, and not whose it is.
        if (!columns.contains(ResultColumn.CLUB_B)) {
            columns.replaceAll(meaning -> meaning == ResultColumn.CLUB_A ? ResultColumn.IGNORED : meaning);
        }
        IntStream.range(0, columns.size())
                .filter(column -> columns.get(column) == ResultColumn.IGNORED
                        && mostly(firstRow, column, ResultLayoutGuess::isDay))
                .forEach(column -> take(column, List.of(ResultColumn.DATE)));
    }

    /** A single number under "Points" is the length. */
    private List<ResultColumn> loneScore(int firstRow, int column) {
        return List.of(mostly(firstRow, column, ResultCells::isNumber) ? ResultColumn.LENGTH : ResultColumn.SCORE);
    }

    /** A heading that does not say whose it is goes with the players in their order. */
    private static List<ResultColumn> sided(ResultHeading heading, boolean loserFirst, ResultColumn a, ResultColumn b) {
        return switch (heading.owner()) {
            case WINNER -> List.of(a);
            case LOSER -> List.of(b);
            case FIRST -> List.of(loserFirst ? b : a);
            case SECOND -> List.of(loserFirst ? a : b);
            case NOBODY -> loserFirst ? List.of(b, a) : List.of(a, b);
        };
    }

    /** A day, two names, and then a length, or the scores. Anything else is left for the organiser to say. */
    private void fromValues(int firstRow) {
        List<Integer> numbers = columnsOf(firstRow, ResultCells::isNumber);
        List<Integer> days = columnsOf(firstRow, ResultLayoutGuess::isDay);
        List<Integer> scores = columnsOf(firstRow, ResultCells::isScore);
        List<Integer> names = columnsOf(
                firstRow,
                cell -> cell.chars().anyMatch(Character::isLetter) && !isDay(cell) && !ResultCells.isNumber(cell));
        days.forEach(column -> take(column, List.of(ResultColumn.DATE)));
        boolean byScore = !scores.isEmpty() || numbers.size() == 2;
        if (days.size() == 1 && names.size() == 2 && numbers.size() + scores.size() <= 2) {
            names.forEach(column -> take(
                    column,
                    byScore
                            ? List.of(ResultColumn.PLAYER_A, ResultColumn.PLAYER_B)
                            : List.of(ResultColumn.WINNER, ResultColumn.LOSER)));
            scores.forEach(column -> take(column, List.of(ResultColumn.SCORE)));
            numbers.forEach(column -> take(
                    column,
                    numbers.size() == 2
                            ? List.of(ResultColumn.SCORE_A, ResultColumn.SCORE_B)
                            : List.of(ResultColumn.LENGTH)));
        }
    }

    private void take(int column, List<ResultColumn> meanings) {
        meanings.stream()
                .filter(meaning -> !columns.contains(meaning))
                .findFirst()
                .ifPresent(meaning -> columns.set(column, meaning));
    }

    private List<Integer> columnsOf(int firstRow, Predicate<String> kind) {
        return IntStream.range(0, columns.size())
                .filter(column -> mostly(firstRow, column, kind))
                .boxed()
                .toList();
    }

    private boolean mostly(int firstRow, int column, Predicate<String> kind) {
        List<String> cells = rows.stream()
                .skip(firstRow)
                .limit(SAMPLE_ROWS)
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return cells.stream().filter(kind).count() * 2 > cells.size();
    }

    /** Without a heading to say so, a bare number is no date. */
    private static boolean isDay(String cell) {
        return !cell.matches("\\d{5}([.,]\\d*)?") && WrittenDay.of(cell).isPresent();
    }
}
