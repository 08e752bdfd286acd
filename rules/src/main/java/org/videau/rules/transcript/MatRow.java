package org.videau.rules.transcript;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.CubeAction;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.text.Names;

/** Splits one row of a text transcript into its cells. Columns wander, so cells are found by how they begin. */
final class MatRow {
    private static final int RIGHT_COLUMN = 20;
    private static final int TAB_WIDTH = 8;
    private static final int SNOWIE_BOARD = 12;
    private static final Pattern ROW_NUMBER = Pattern.compile("(?<![(\\w/;])\\d{1,4}\\)");
    private static final Pattern CELL_START = Pattern.compile(
            "(?i)(?<![/\\d])\\d\\d ?:|\\b(?:doubles?|redoubles?|takes?|accepts?|drops?|pass(?:es)?|rejects?|beavers?|raccoons?|wins|losses|loses|resign(?:s|ed|ation)?)\\b");
    private static final Pattern SNOWIE = Pattern.compile("(?i)illegal play *\\((.*)\\)");
    private static final Pattern WINS = Pattern.compile("(?i)wins +(\\d{1,6}) +point.*");
    private static final Pattern OFFER = Pattern.compile("(?i)[a-z]+(?: *(?:[=-]+>|→|to) *(\\d{1,6}))?");

    /** How some programs write the die that a game's last turn did not need. */
    private static final Pattern UNUSED_DIE = Pattern.compile("(?<![\\d/])0/0(?![\\d/])");

    private MatRow() {}

    static boolean looksLikeOne(String line) {
        return ROW_NUMBER.matcher(line.strip()).lookingAt()
                || CELL_START.matcher(line.strip()).lookingAt();
    }

    static List<Item> read(int number, String line) {
        String row = ROW_NUMBER
                .matcher(expandTabs(line))
                .replaceAll(found -> " ".repeat(found.group().length()));
        // Names inside Snowie's brackets must not be taken for keywords.
        String searched = Pattern.compile("\\(\\d+;.*;\\)")
                .matcher(row)
                .replaceAll(found -> "_".repeat(found.group().length()));
        List<Integer> starts =
                CELL_START.matcher(searched).results().map(MatchResult::start).toList();
        if (!row.substring(0, starts.isEmpty() ? row.length() : starts.get(0)).isBlank()) {
            throw unreadable(number, line);
        }
        List<Item> items = new ArrayList<>();
        for (int index = 0; index < starts.size(); index++) {
            String cell = row.substring(
                            starts.get(index), index + 1 < starts.size() ? starts.get(index + 1) : row.length())
                    .strip();
            boolean right =
                    index > 0 || (starts.size() == 1 && (starts.get(0) >= RIGHT_COLUMN || line.contains("\t\t")));
            try {
                cell(number, right ? RED : WHITE, cell).ifPresent(items::add);
            } catch (RefusedException | NumberFormatException cause) {
                throw unreadable(number, cell);
            }
        }
        return items;
    }

    static RefusedException unreadable(int line, String text) {
        String shown = Names.tidy(text.substring(0, Math.min(text.length(), 60)));
        return new RefusedException("transcript.unreadable", line, shown);
    }

    private static Optional<Item> cell(int line, Side side, String cell) {
        if (Character.isDigit(cell.charAt(0))) {
            return Optional.of(turn(
                    line,
                    side,
                    Roll.parse(cell.substring(0, 2)),
                    cell.substring(cell.indexOf(':') + 1).strip()));
        }
        String word = cell.toLowerCase(Locale.ROOT).substring(0, 3);
        if (word.equals("los") || word.equals("res")) {
            // The winner's cell says it all, and Galaxy writes this one in either column.
            return Optional.empty();
        }
        Matcher text = (word.equals("win") ? WINS : OFFER).matcher(cell);
        if (!text.matches()) {
            throw unreadable(line, cell);
        }
        int value = text.group(1) == null ? 0 : Integer.parseInt(text.group(1));
        return Optional.of(
                switch (word) {
                    case "win" -> new Item.Won(line, side, value);
                    case "dou", "red" -> new Item.Cubed(line, side, CubeAction.DOUBLE, value);
                    case "tak", "acc" -> new Item.Cubed(line, side, CubeAction.TAKE, 0);
                    case "bea" -> new Item.Cubed(line, side, CubeAction.BEAVER, value);
                    case "rac" -> new Item.Cubed(line, side, CubeAction.RACCOON, value);
                    default -> new Item.Cubed(line, side, CubeAction.PASS, 0);
                });
    }

    private static Item turn(int line, Side side, Roll roll, String play) {
        if (play.matches("\\?*")) {
            return new Item.Rolled(line, side, roll);
        }
        Matcher snowie = SNOWIE.matcher(play);
        if (snowie.matches()) {
            return new Item.Misplayed(
                    line, side, roll, snowieBoard(line, snowie.group(1).split(";"), side.opponent()));
        }
        boolean blocked = play.matches("(?i)can(no|'|’)?t move|no (move|play)");
        return new Item.Played(
                line,
                side,
                roll,
                blocked
                        ? List.of()
                        : PlayNotation.parse(UNUSED_DIE.matcher(play).replaceAll("")));
    }

    private static Position snowieBoard(int line, String[] fields, Side next) {
        if (fields.length <= SNOWIE_BOARD + Position.BAR) {
            throw unreadable(line, "Illegal play");
        }
        return Position.of((side, point) -> {
            int count =
                    Integer.parseInt(fields[SNOWIE_BOARD + (side == next ? point : Position.facing(point))].strip());
            return point == Position.BAR ? Math.abs(count) : Math.max(0, side == next ? count : -count);
        });
    }

    private static String expandTabs(String line) {
        StringBuilder expanded = new StringBuilder();
        line.chars()
                .forEach(character -> expanded.append(
                        character == '\t'
                                ? " ".repeat(TAB_WIDTH - expanded.length() % TAB_WIDTH)
                                : Character.toString(character)));
        return expanded.toString();
    }
}
