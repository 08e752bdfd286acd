package org.videau.rules.board;

import static java.util.stream.Collectors.joining;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;

/** Where the 30 checkers are. Immutable, and silent on whose turn it is. */
public final class Position {
    public static final int OFF = 0;
    public static final int HOME_POINTS = 6;
    public static final int POINTS = 24;
    public static final int BAR = 25;
    public static final int CHECKERS = 15;

    private static final Map<Integer, Integer> STARTING_POINTS = Map.of(24, 2, 13, 5, 8, 3, 6, 5);

    /** R02. */
    public static final Position START = of(STARTING_POINTS, STARTING_POINTS);

    private final Checkers white;
    private final Checkers red;

    private Position(Checkers white, Checkers red) {
        this.white = white;
        this.red = red;
    }

    /** Each map gives checkers by point as that side counts them, 25 for the bar. The rest are borne off. */
    public static Position of(Map<Integer, Integer> white, Map<Integer, Integer> red) {
        return of((side, point) -> (side == WHITE ? white : red).getOrDefault(point, 0));
    }

    /** Asks for each side's checkers on its points 1 to 25. The rest are borne off. */
    public static Position of(ToIntBiFunction<Side, Integer> checkers) {
        Position position = new Position(place(WHITE, checkers), place(RED, checkers));
        for (int point = 1; point <= POINTS; point++) {
            if (position.checkers(WHITE, point) > 0 && position.opposing(WHITE, point) > 0) {
                throw new RuleException(Rule.R01, "position.sharedPoint", point);
            }
        }
        return position;
    }

    private static Checkers place(Side side, ToIntBiFunction<Side, Integer> counts) {
        Checkers checkers = Checkers.ALL_OFF;
        for (int point = 1; point <= BAR; point++) {
            int count = counts.applyAsInt(side, point);
            if (count < 0 || count > checkers.on(OFF)) {
                throw new RuleException(Rule.R01, "position.checkerCount", side.label());
            }
            checkers = checkers.move(OFF, point, count);
        }
        return checkers;
    }

    /** The other side's number for the same point. */
    public static int facing(int point) {
        return BAR - point;
    }

    /** A side's checkers on one of its points, on the {@link #BAR} or {@link #OFF}. */
    public int checkers(Side side, int point) {
        return checkersOf(side).on(Objects.checkIndex(point, BAR + 1));
    }

    /** The opponent's checkers on a point as {@code side} counts it. None stands in the way of bearing off. */
    public int opposing(Side side, int point) {
        return point == OFF ? 0 : checkers(side.opponent(), facing(point));
    }

    /** The point of the checker furthest from home, or {@link #OFF} when none is left. */
    public int rearmost(Side side) {
        int point = BAR;
        while (checkers(side, point) == 0) {
            point--;
        }
        return point;
    }

    public int pips(Side side) {
        int pips = 0;
        for (int point = 1; point <= BAR; point++) {
            pips += point * checkers(side, point);
        }
        return pips;
    }

    public boolean hasBorneOffAll(Side side) {
        return checkers(side, OFF) == CHECKERS;
    }

    public boolean hasAWinner() {
        return hasBorneOffAll(Side.WHITE) || hasBorneOffAll(Side.RED);
    }

    /** Whether the move would land on a blot. */
    public boolean isHit(Side side, Move move) {
        return opposing(side, move.to()) == 1;
    }

    /** Lifts a checker and sets it down, hitting a blot. Only what is physically impossible is refused. */
    public Position move(Side side, Move move) {
        if (checkers(side, move.from()) == 0) {
            throw new RuleException(Rule.R06, "move.noChecker", side.label());
        }
        if (opposing(side, move.to()) > 1) {
            throw new RuleException(Rule.R08, "move.blocked");
        }
        Checkers own = checkersOf(side).move(move.from(), move.to(), 1);
        Checkers other = checkersOf(side.opponent());
        if (isHit(side, move)) {
            other = other.move(facing(move.to()), BAR, 1);
        }
        return side == WHITE ? new Position(own, other) : new Position(other, own);
    }

    private Checkers checkersOf(Side side) {
        return side == WHITE ? white : red;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && white.equals(that.white) && red.equals(that.red);
    }

    @Override
    public int hashCode() {
        return 8191 * white.hashCode() + red.hashCode();
    }

    @Override
    public String toString() {
        return "White " + describe(WHITE) + ", Red " + describe(RED);
    }

    private String describe(Side side) {
        return IntStream.rangeClosed(1, BAR)
                .filter(point -> checkers(side, point) > 0)
                .mapToObj(point -> point + "x" + checkers(side, point))
                .collect(joining(" ", "[", "]"));
    }
}
