package org.videau.features.steps;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import io.cucumber.datatable.DataTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.text.Names;

/** Reads a table whose first column is a point or the bar, and whose other columns are headed by a side. */
final class CheckerTable {
    private CheckerTable() {}

    static Position read(DataTable table) {
        List<Map<Integer, Integer>> checkers = List.of(new HashMap<>(), new HashMap<>());
        for (int column = 1; column < table.width(); column++) {
            Side side = Vocabulary.sideNamed(table.cell(0, column));
            for (int row = 1; row < table.height(); row++) {
                String place = table.cell(row, 0);
                String count = table.cell(row, column);
                if (count != null) {
                    int point = Names.fold(place).startsWith("bar")
                            ? Position.BAR
                            : ownPoint(side, Integer.parseInt(place));
                    checkers.get(side.ordinal()).merge(point, Integer.parseInt(count), Integer::sum);
                }
            }
        }
        return Position.of(checkers.get(WHITE.ordinal()), checkers.get(RED.ordinal()));
    }

    static int ownPoint(Side side, int boardPoint) {
        if (boardPoint < 1 || boardPoint > Position.POINTS) {
            throw new RuleException(Rule.R01, "position.noSuchPoint", boardPoint);
        }
        return side.boardPoint(boardPoint);
    }
}
