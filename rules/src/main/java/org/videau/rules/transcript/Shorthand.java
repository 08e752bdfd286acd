package org.videau.rules.transcript;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.videau.rules.RefusedException;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.Turn;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Match;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.text.Names;

/**
 * What a few keys stand for on a {@link ScoreSheet}.
 *
 * @param choices the plays that the keys allow, or else the one line that they mean
 * @param chosen the place of the one that they stand for
 * @param board with the dice and the moves that have been typed
 */
public record Shorthand(List<SheetLine> choices, int chosen, Match board) {
    private static final Pattern PLAY = Pattern.compile("([1-6][1-6])(\\d{0,3})(?: (.*))?");
    private static final Pattern RESIGNATION = Pattern.compile("(?:([1-6][1-6]) ?)?([rw]) ?([123])");
    public static final Map<String, CubeAction> CUBE_KEYS = Map.of(
            "d",
            CubeAction.DOUBLE,
            "t",
            CubeAction.TAKE,
            "p",
            CubeAction.PASS,
            "b",
            CubeAction.BEAVER,
            "bb",
            CubeAction.RACCOON);
    private static final int LONGEST = 60;

    /**
     * Reads the keys for the side that is to act in a {@linkplain SheetLine#begun begun} game.
     *
     * @param order gives the legal plays of a match that has its dice, in the order to offer them
     */
    public static Shorthand read(String typed, Match match, Function<Match, List<Play>> order) {
        Side side = match.toAct().orElseThrow(() -> new RuleException(Rule.R22, "match.over"));
        String keys = Names.tidy(typed.replace("!", " ")).toLowerCase(Locale.ROOT);
        Matcher resignation = RESIGNATION.matcher(keys);
        Matcher play = PLAY.matcher(keys);
        if (CUBE_KEYS.containsKey(keys)) {
            return only(new SheetLine.Cubed(side, CUBE_KEYS.get(keys)), match, match);
        }
        if (resignation.matches()) {
            return only(
                    new SheetLine.Resigned(
                            resignation.group(2).equals("r") ? side : side.opponent(),
                            WinKind.values()[Integer.parseInt(resignation.group(3)) - 1],
                            resignation.group(1) == null ? null : Roll.parse(resignation.group(1))),
                    match,
                    match);
        }
        if (keys.length() > LONGEST || !play.matches()) {
            throw new RefusedException("sheet.unreadable", keys.substring(0, Math.min(keys.length(), LONGEST)));
        }
        Roll roll = Roll.parse(play.group(1));
        List<Move> moves = PlayNotation.parse(Objects.toString(play.group(3), ""));
        Match rolled = match.apply(new Action.RollDice(side, roll));
        if (typed.contains("!")) {
            Position reached =
                    AsWritten.play(match.game().position(), side, moves).position();
            return only(
                    new SheetLine.Played(side, roll, moves, true),
                    match,
                    reached.hasBorneOffAll(side)
                            ? rolled
                            : match.at(reached, side).apply(new Action.RollDice(side, roll)));
        }
        return among(order.apply(rolled), rolled, moves, play.group(2).isEmpty() ? 1 : Integer.parseInt(play.group(2)));
    }

    public SheetLine line() {
        return choices.get(chosen);
    }

    private static Shorthand only(SheetLine line, Match before, Match board) {
        line.after(before);
        return new Shorthand(List.of(line), 0, board);
    }

    /** The plays that start with these moves. */
    private static Shorthand among(List<Play> plays, Match rolled, List<Move> moves, int number) {
        Turn turn = rolled.game().turn().orElseThrow();
        Action whole = new Action.PlayTurn(turn.side(), moves);
        Match board = rolled;
        Predicate<Play> fits;
        if (rolled.allows(whole)) {
            Position result = rolled.apply(whole).game().position();
            fits = play -> play.result().equals(result);
        } else {
            for (Move move : moves) {
                board = board.apply(new Action.MoveChecker(turn.side(), move));
            }
            Set<Position> ends = moves.isEmpty() ? Set.of() : endsOf(board, turn.side());
            fits = play -> moves.isEmpty() || ends.contains(play.result());
        }
        List<SheetLine> choices = plays.stream()
                .filter(fits)
                .<SheetLine>map(play -> new SheetLine.Played(turn.side(), turn.roll(), play.moves(), false))
                .toList();
        if (number < 1 || number > choices.size()) {
            throw new RefusedException("sheet.noSuchPlay", number, choices.size());
        }
        return new Shorthand(choices, number - 1, board);
    }

    /** Every position that a turn which has been begun can reach. */
    private static Set<Position> endsOf(Match begun, Side side) {
        Set<Position> seen = new HashSet<>(Set.of(begun.game().position()));
        Deque<Match> open = new ArrayDeque<>(List.of(begun));
        while (!open.isEmpty()) {
            Match from = open.pop();
            for (Move move : from.game().turn().map(Turn::legalMoves).orElse(Set.of())) {
                Match next = from.apply(new Action.MoveChecker(side, move));
                if (seen.add(next.game().position())) {
                    open.push(next);
                }
            }
        }
        return seen;
    }
}
