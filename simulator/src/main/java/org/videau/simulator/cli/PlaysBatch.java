package org.videau.simulator.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.videau.rules.RefusedException;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.notation.PositionId;
import org.videau.rules.notation.Snapshot;
import org.videau.rules.text.PlainText;

/** Answers a table of positions and rolls with the positions that each can reach. */
final class PlaysBatch {
    private PlaysBatch() {}

    static List<Play> playsThatMove(Position position, Side side, Roll roll) {
        return LegalPlays.of(position, side, roll).stream()
                .filter(play -> !play.moves().isEmpty())
                .toList();
    }

    static List<String> answers(Path file, byte[] bytes) {
        List<String> lines = PlainText.decode(bytes).lines().toList();
        List<String> answers = new ArrayList<>();
        boolean pastHeader = false;
        for (int index = 0; index < lines.size(); index++) {
            String line =
                    lines.get(index).replace("\"", "").replace('\u00A0', ' ').strip();
            String[] cells = line.split(line.matches(".*[\t,;].*") ? " *[\t,;] *" : " +");
            if (cells.length == 0 || cells[0].isEmpty() || cells[0].startsWith("#")) {
                continue;
            }
            String dice = cells.length > 1 ? cells[1] : "";
            // Titles and the header are whatever comes before the first thing that looks like an ID or a roll.
            pastHeader |= dice.matches("\\d\\d") || cells[0].matches("[A-Za-z0-9+/]{13}[AQgw]");
            try {
                if (pastHeader) {
                    answers.add(cells[0] + "\t" + dice + "\t" + results(cells[0], dice));
                }
            } catch (RefusedException refusal) {
                throw new BadInputException(file + ", line " + (index + 1) + ": " + refusal.getMessage());
            }
        }
        if (answers.isEmpty()) {
            throw new BadInputException(file + ": no row starts with a position and a roll.");
        }
        return answers;
    }

    private static String results(String id, String dice) {
        Snapshot moment = Snapshot.parse(id);
        return playsThatMove(moment.position(), moment.onRoll(), Roll.parse(dice)).stream()
                .map(play -> PositionId.format(play.result(), moment.onRoll().opponent()))
                .sorted()
                .collect(joining(" "));
    }
}
