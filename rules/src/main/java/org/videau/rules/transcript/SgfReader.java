package org.videau.rules.transcript;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.videau.rules.Message;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.CubeAction;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.rules.text.Names;

/** Reads GNU Backgammon's SGF: one tree a game, of which only the main line counts. */
final class SgfReader {
    private static final Pattern RESULT = Pattern.compile("([WB])\\+(\\d{1,6}).*");

    private final String text;
    private final Map<String, String> tags = new HashMap<>();
    private final List<Transcript.GameRecord> games = new ArrayList<>();
    private int at;
    private int line = 1;

    private record Property(int line, String name, String value) {}

    SgfReader(String text) {
        this.text = text;
    }

    Transcript read() {
        List<Property> first = nextTree();
        if (!value(first, "GM", "").equals("6")) {
            throw new RefusedException(
                    value(first, "GM", "").startsWith("6:") ? "transcript.variant" : "transcript.otherGame", "SGF");
        }
        int length = number(first, "length");
        if (length > MatchOptions.MAX_LENGTH) {
            throw new RefusedException("transcript.atLine", 1, Message.of("option.length"));
        }
        String rules = value(first, "RU", "");
        tags.put("crawford", rules.contains("Crawford") ? "On" : "Off");
        tags.put("jacoby", rules.contains("Jacoby") ? "On" : "Off");
        if (rules.contains("NoCube")) {
            tags.put("cubelimit", "1");
        }
        for (List<Property> tree = first; !tree.isEmpty(); tree = nextTree()) {
            games.add(game(tree));
        }
        return new Transcript(
                Names.tidy(value(first, "PW", "")), Names.tidy(value(first, "PB", "")), length, tags, games);
    }

    private Transcript.GameRecord game(List<Property> tree) {
        List<Item> items = new ArrayList<>();
        for (Property property : tree) {
            if (property.name().matches("A[WBE]")) {
                throw new RefusedException("transcript.editedBoard", property.line());
            }
            if (property.name().matches("[WB]")) {
                items.add(item(property, items));
            }
        }
        Matcher result = RESULT.matcher(value(tree, "RE", ""));
        if (result.matches()) {
            items.add(new Item.Won(
                    tree.get(tree.size() - 1).line(), side(result.group(1)), Integer.parseInt(result.group(2))));
        }
        String cube = value(tree, "CV", "1");
        return new Transcript.GameRecord(
                tree.get(0).line(),
                number(tree, "game") + 1,
                new Score(number(tree, "ws"), number(tree, "bs")),
                cube.matches("\\d{1,5}") ? Integer.parseInt(cube) : 1,
                items);
    }

    private static Item item(Property move, List<Item> earlier) {
        Side side = side(move.name());
        String value = move.value();
        if (value.equals("double")) {
            CubeAction last = !earlier.isEmpty() && earlier.get(earlier.size() - 1) instanceof Item.Cubed cubed
                    ? cubed.action()
                    : CubeAction.TAKE;
            return new Item.Cubed(
                    move.line(),
                    side,
                    last == CubeAction.DOUBLE
                            ? CubeAction.BEAVER
                            : last == CubeAction.BEAVER ? CubeAction.RACCOON : CubeAction.DOUBLE,
                    0);
        }
        if (value.equals("take") || value.equals("drop")) {
            return new Item.Cubed(move.line(), side, value.equals("take") ? CubeAction.TAKE : CubeAction.PASS, 0);
        }
        if (!value.matches("[1-6]{2}([a-y][a-xz]){0,8}")) {
            throw MatRow.unreadable(move.line(), value);
        }
        List<Move> moves = new ArrayList<>();
        for (int index = 2; index < value.length(); index += 2) {
            moves.add(new Move(point(side, value.charAt(index)), point(side, value.charAt(index + 1))));
        }
        Roll roll = Roll.parse(value.substring(0, 2));
        return moves.isEmpty()
                ? new Item.Rolled(move.line(), side, roll)
                : new Item.Played(move.line(), side, roll, moves);
    }

    private static Side side(String letter) {
        return letter.equals("W") ? WHITE : RED;
    }

    private static int point(Side side, char letter) {
        return letter == 'y' ? Position.BAR : letter == 'z' ? Position.OFF : side.boardPoint(letter - 'a' + 1);
    }

    private static String value(List<Property> tree, String name, String otherwise) {
        return tree.stream()
                .filter(property -> property.name().equals(name))
                .map(Property::value)
                .findFirst()
                .orElse(otherwise);
    }

    /** A number from the match information, {@code MI[length:7][game:0][ws:0][bs:0]}. */
    private static int number(List<Property> tree, String key) {
        return tree.stream()
                .filter(property ->
                        property.name().equals("MI") && property.value().matches(key + ":\\d{1,6}"))
                .mapToInt(property -> Integer.parseInt(property.value().substring(key.length() + 1)))
                .findFirst()
                .orElse(0);
    }

    /** Every value on the next tree's main line, which ends at its first closing bracket. Empty at the end of the file. */
    private List<Property> nextTree() {
        List<Property> properties = new ArrayList<>();
        StringBuilder name = new StringBuilder();
        boolean mainLine = true;
        int depth = 0;
        while (at < text.length()) {
            char previous = at == 0 ? ' ' : text.charAt(at - 1);
            char character = take();
            if (character == '(') {
                depth++;
            } else if (character == ')' && depth > 0) {
                mainLine = false;
                if (--depth == 0) {
                    return properties;
                }
            } else if (character == '[' && depth > 0) {
                Property property = new Property(line, name.toString(), takeValue());
                if (mainLine) {
                    properties.add(property);
                }
            } else if (Character.isLetter(character)) {
                name.setLength(Character.isLetter(previous) ? Math.min(name.length(), 2) : 0);
                name.append(character);
            }
        }
        if (depth > 0) {
            throw new RefusedException("transcript.cutShort", line, games.size() + 1);
        }
        return properties;
    }

    private String takeValue() {
        StringBuilder value = new StringBuilder();
        while (at < text.length()) {
            char character = take();
            if (character == ']') {
                break;
            }
            value.append(character == '\\' && at < text.length() ? take() : character);
        }
        return value.toString();
    }

    private char take() {
        char character = text.charAt(at++);
        line += character == '\n' ? 1 : 0;
        return character;
    }
}
