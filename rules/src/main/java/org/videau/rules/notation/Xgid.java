package org.videau.rules.notation;

import static java.util.stream.Collectors.joining;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.rules.RefusedException;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.match.Cube;
import org.videau.rules.match.Score;

/** The position ID of eXtreme Gammon. */
final class Xgid {
    static final String PREFIX = "XGID=";

    /** The cube limit that eXtreme Gammon writes by default, as a power of two. */
    private static final int USUAL_LIMIT = 10;

    private static final Pattern FORM = Pattern.compile(
            "(?i:XGID=)?(?<board>[-a-p][-a-pA-P]{24}[-A-P]):(?<cube>1[0-5]|\\d):(?<owner>-1|0|1):(?<turn>-1|1):(?<dice>\\d\\d|[DBR])"
                    + ":(?<white>\\d{1,6}):(?<red>\\d{1,6}):(?<rules>[0-3]):(?<length>\\d{1,5})(?::\\d{1,2}(?::.*)?)?");

    private Xgid() {}

    static String format(Snapshot moment) {
        Position position = moment.position();
        StringBuilder board = new StringBuilder().append(letter('a', position.checkers(RED, Position.BAR)));
        for (int point = 1; point <= Position.POINTS; point++) {
            int white = position.checkers(WHITE, point);
            board.append(white > 0 ? letter('A', white) : letter('a', position.opposing(WHITE, point)));
        }
        board.append(letter('A', position.checkers(WHITE, Position.BAR)));
        int cube = Integer.numberOfTrailingZeros(moment.cube().value());
        int rules = moment.length() > 0
                ? (moment.crawfordGame() ? 1 : 0)
                : (moment.jacoby() ? 1 : 0) + (moment.beaver() ? 2 : 0);
        return PREFIX
                + Stream.of(
                                board,
                                cube,
                                sign(moment.cube().owner()),
                                sign(moment.onRoll()),
                                moment.doubleOffered() ? "D" : Objects.toString(moment.dice(), "00"),
                                moment.score().white(),
                                moment.score().red(),
                                rules,
                                moment.length(),
                                Math.max(cube, USUAL_LIMIT))
                        .map(Object::toString)
                        .collect(joining(":"));
    }

    static Snapshot parse(String id) {
        Matcher fields = FORM.matcher(id);
        if (!fields.matches()) {
            throw new RefusedException("id.xgid");
        }
        String board = fields.group("board");
        ToIntFunction<String> number = name -> Integer.parseInt(fields.group(name));
        Position position = Position.of((side, point) ->
                side == WHITE ? count('A', board.charAt(point)) : count('a', board.charAt(Position.facing(point))));
        String dice = fields.group("dice");
        int owner = number.applyAsInt("owner");
        int length = number.applyAsInt("length");
        int rules = number.applyAsInt("rules");
        return new Snapshot(
                position,
                side(number.applyAsInt("turn")),
                dice.matches("00|[DBR]") ? null : Roll.parse(dice),
                new Cube(1 << number.applyAsInt("cube"), owner == 0 ? null : side(owner)),
                dice.equals("D"),
                null,
                length,
                new Score(number.applyAsInt("white"), number.applyAsInt("red")),
                length > 0 && rules == 1,
                length == 0 && rules % 2 == 1,
                length == 0 && rules >= 2);
    }

    private static char letter(char first, int count) {
        return count == 0 ? '-' : (char) (first + count - 1);
    }

    private static int count(char first, char letter) {
        return letter >= first && letter <= first + Position.CHECKERS ? letter - first + 1 : 0;
    }

    private static int sign(@Nullable Side side) {
        return side == null ? 0 : side == WHITE ? 1 : -1;
    }

    private static Side side(int sign) {
        return sign == 1 ? WHITE : RED;
    }
}
