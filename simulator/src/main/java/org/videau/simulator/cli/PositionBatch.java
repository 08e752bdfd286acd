package org.videau.simulator.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Roll;
import org.videau.rules.notation.Snapshot;

/** Answers a table of positions, or of positions and rolls, a line a row. */
final class PositionBatch {
    private static final int MEGABYTES = 64;

    private record Row(String echo, Snapshot moment) {}

    private PositionBatch() {}

    /** Every row is read and checked before the first is answered, so that a bad one costs no wait and leaves no half answer. */
    static void answer(
            Path file,
            EncodingOption encoding,
            Output output,
            Consumer<Snapshot> check,
            BiFunction<Snapshot, Roll, String> answer) {
        answerAll(
                read(file, encoding, check, true),
                output,
                moment -> answer.apply(moment, requireNonNull(moment.dice())));
    }

    /** The same, whatever follows the position. */
    static void answer(
            Path file,
            EncodingOption encoding,
            Output output,
            Consumer<Snapshot> check,
            Function<Snapshot, String> answer) {
        answerAll(read(file, encoding, check, false), output, answer);
    }

    private static void answerAll(List<Row> rows, Output output, Function<Snapshot, String> answer) {
        rows.stream()
                .takeWhile(row -> !output.isStopped())
                .forEach(row -> output.line(row.echo() + "\t" + answer.apply(row.moment())));
    }

    private static List<Row> read(Path file, EncodingOption encoding, Consumer<Snapshot> check, boolean withDice) {
        List<String> lines = encoding.read(file, MEGABYTES).lines().toList();
        List<Row> rows = new ArrayList<>();
        boolean pastHeader = false;
        int seen = 0;
        for (int index = 0; index < lines.size(); index++) {
            String line =
                    lines.get(index).replace("\"", "").replace('\u00A0', ' ').strip();
            String[] cells = line.split(line.matches(".*[\t,;].*") ? " *[\t,;] *" : " +");
            if (cells.length == 0 || cells[0].isEmpty() || cells[0].startsWith("#")) {
                continue;
            }
            String dice = cells.length > 1 ? cells[1] : "";
            // Titles and the header are whatever comes before the first thing that looks like an ID or a roll.
            // Without a roll to tell them by, only one such line is allowed, or a damaged ID would pass for a title.
            pastHeader |= (!withDice && ++seen > 1)
                    || (withDice && dice.matches("\\d\\d"))
                    || cells[0].matches("[A-Za-z0-9+/]{13}[AQgw](:.*)?|(?i:XGID=).*");
            try {
                if (pastHeader) {
                    Snapshot moment = Snapshot.parse(cells[0]);
                    check.accept(moment);
                    rows.add(
                            withDice
                                    ? new Row(cells[0] + "\t" + dice, moment.withDice(Roll.parse(dice)))
                                    : new Row(cells[0], moment));
                }
            } catch (RefusedException | BadInputException refusal) {
                throw new BadInputException(file + ", line " + (index + 1) + ": " + refusal.getMessage());
            }
        }
        if (rows.isEmpty()) {
            throw new BadInputException(file + ": no row starts with a position" + (withDice ? " and a roll." : "."));
        }
        return rows;
    }
}
