package org.videau.rules.notation;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/**
 * The board as text, numbered as White counts. {@code O} is a white checker and {@code X} a red one; a stack of more
 * than five ends with its size. Checkers on the bar stand in the middle column, and those not drawn are borne off.
 */
public final class BoardDiagram {
    private static final int STACK = 5;
    private static final int CELL = 3;
    private static final String EDGE = "+------------------+---+------------------+";
    private static final String MIDDLE = "|                  |BAR|                  |";
    private static final int[] TOP = {13, 14, 15, 16, 17, 18, Position.BAR, 19, 20, 21, 22, 23, 24};
    private static final int[] BOTTOM = {12, 11, 10, 9, 8, 7, Position.BAR, 6, 5, 4, 3, 2, 1};
    private static final int BAR_COLUMN = 6;

    private BoardDiagram() {}

    public static String draw(Position position) {
        List<String> lines = new ArrayList<>();
        lines.add(" 13 14 15 16 17 18      19 20 21 22 23 24");
        lines.add(EDGE);
        IntStream.range(0, STACK).forEach(row -> lines.add(row(position, TOP, WHITE, row)));
        lines.add(MIDDLE);
        IntStream.range(0, STACK).forEach(row -> lines.add(row(position, BOTTOM, RED, STACK - 1 - row)));
        lines.add(EDGE);
        lines.add(" 12 11 10  9  8  7       6  5  4  3  2  1");
        return String.join("\n", lines) + "\n";
    }

    /** The board, and under it who is who, the pip counts and the checkers borne off. */
    public static String drawWithLegend(Position position, Locale locale) {
        return draw(position) + legend(position, WHITE, locale) + legend(position, RED, locale);
    }

    private static String legend(Position position, Side side, Locale locale) {
        int off = position.checkers(side, Position.OFF);
        return Message.of("diagram.legend", symbol(side), side.label(), position.pips(side), off)
                        .in(locale) + "\n";
    }

    private static String row(Position position, int[] points, Side barOwner, int height) {
        StringBuilder line = new StringBuilder("|");
        for (int point : points) {
            if (point == Position.BAR) {
                line.append('|')
                        .append(cell(barOwner, position.checkers(barOwner, point), height))
                        .append('|');
            } else {
                Side side = position.checkers(WHITE, point) > 0 ? WHITE : RED;
                line.append(cell(side, position.checkers(side, side.boardPoint(point)), height));
            }
        }
        return line.append('|').toString();
    }

    private static String cell(Side side, int count, int height) {
        if (count <= height) {
            return "   ";
        }
        return String.format(Locale.ROOT, "%2s ", height == STACK - 1 && count > STACK ? count : symbol(side));
    }

    private static String symbol(Side side) {
        return side == WHITE ? "O" : "X";
    }

    /** Reads what {@link #draw} writes. Rows that hold no checker may be left out. */
    public static Position parse(String diagram) {
        List<String> rows = diagram.lines()
                .map(String::strip)
                .filter(line -> line.startsWith("|"))
                .toList();
        int middle = rows.indexOf(MIDDLE);
        if (middle < 0) {
            throw new RefusedException("diagram.noMiddle", MIDDLE);
        }
        List<String> bottom = new ArrayList<>(rows.subList(middle + 1, rows.size()));
        Collections.reverse(bottom);
        int[][] counts = new int[2][Position.BAR + 1];
        readHalf(rows.subList(0, middle), TOP, counts);
        readHalf(bottom, BOTTOM, counts);
        return Position.of((side, point) -> counts[side.ordinal()][point]);
    }

    /** The rows come from the edge of the board inwards, so a stack's colour is known before its size. A size cannot follow a gap. */
    private static void readHalf(List<String> rows, int[] points, int[][] counts) {
        for (int column = 0; column < points.length; column++) {
            int offset = 1 + CELL * column + Integer.signum(column - BAR_COLUMN) + 1;
            Side side = null;
            for (int height = 0; height < rows.size(); height++) {
                String row = rows.get(height);
                String cell = row.length() == EDGE.length()
                        ? row.substring(offset, offset + CELL).strip()
                        : "?";
                if (cell.equals("O") || cell.equals("X")) {
                    side = cell.equals("O") ? WHITE : RED;
                    counts[side.ordinal()][own(side, points[column])]++;
                } else if (side != null
                        && cell.matches("\\d+")
                        && counts[side.ordinal()][own(side, points[column])] == height) {
                    counts[side.ordinal()][own(side, points[column])] = Integer.parseInt(cell);
                } else if (!cell.isEmpty()) {
                    throw new RefusedException("diagram.unreadableRow", row);
                }
            }
        }
    }

    private static int own(Side side, int point) {
        return point == Position.BAR ? point : side.boardPoint(point);
    }
}
