package org.videau.simulator.train;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.simulator.eval.Search;

/**
 * Where training games begin. Self-play from the usual start avoids what the network plays badly, and so never learns it.
 * So two games in five start from a position that is made up from the rules and the dice.
 */
final class Starts {
    private static final int MOST_SCRAMBLED_TURNS = 24;
    private static final int MOST_TURNS_BEFORE_A_BACK_GAME = 12;
    private static final int PLAYS_TRIED = 8;
    private static final List<Integer> ANCHORS = List.of(24, 24, 23, 23, 22, 22, 21, 21, 20);

    private final Search search;
    private final Board board;
    private final Board after = new Board(Position.START, WHITE);

    Starts(Search search, Board board) {
        this.search = search;
        this.board = board;
    }

    /** Sets the board up. The game may already be over. */
    void open(SeededRandom random) {
        int lot = random.below(100);
        if (lot < 60) {
            scramble(lot < 3 ? 1 + random.below(MOST_SCRAMBLED_TURNS) : 0, random);
        } else if (lot < 84) {
            backGame(random);
        } else {
            Layout layout = new Layout(random);
            if (lot < 87) {
                primes(layout);
            } else if (lot < 92) {
                containment(layout);
            } else {
                lastStand(layout);
            }
            board.reset(layout.position(), random.chance(0.5) ? WHITE : RED);
        }
    }

    private void scramble(int turns, SeededRandom random) {
        board.reset(Position.START, WHITE);
        for (int turn = 0; turn < turns && !board.isOver(); turn++) {
            board.play(random.below(board.roll(random.die(), random.die())));
        }
    }

    /** Red holds two points of White's home, or sometimes one or three. Some turns are then played, of which Red misses a few, to vary the timing. */
    private void backGame(SeededRandom random) {
        Layout layout = new Layout(random);
        random.shuffled(ANCHORS).stream()
                .distinct()
                .limit(random.chance(0.85) ? 2 : 1 + 2 * random.below(2))
                .forEach(point -> layout.put(RED, point, 2));
        layout.put(WHITE, 6, 4);
        layout.put(WHITE, 8, 3);
        layout.put(WHITE, 13, 3);
        layout.put(RED, 6, 3);
        layout.put(RED, 8, 2);
        layout.scatter(RED, random.below(4), 18, Position.BAR);
        layout.scatter(RED, layout.left(RED), 4, 13);
        layout.scatter(WHITE, random.below(3), 14, 24);
        layout.scatter(WHITE, layout.left(WHITE), 4, 13);
        board.reset(layout.position(), WHITE);
        int anchors = board.stacked(RED) >>> 20;
        double missed = 0.5 * random.fraction();
        for (int turns = random.below(2 * MOST_TURNS_BEFORE_A_BACK_GAME); turns > 0 && !board.isOver(); turns--) {
            if (board.onRoll() == RED && random.chance(missed)) {
                board.reset(board.position(), WHITE);
            } else {
                playKeeping(anchors, random);
            }
        }
    }

    private void playKeeping(int anchors, SeededRandom random) {
        int[] plays = search.shortlist(board, board.roll(random.die(), random.die()), PLAYS_TRIED);
        board.play(IntStream.of(plays)
                .filter(play -> {
                    after.follow(board, play);
                    return (after.stacked(RED) >>> 20 & anchors) == anchors;
                })
                .findFirst()
                .orElse(plays[0]));
    }

    private static void primes(Layout layout) {
        for (Side side : Side.values()) {
            int front = layout.between(3, 7);
            IntStream.range(front, front + layout.between(3, 6)).forEach(point -> layout.put(side, point, 2));
            layout.scatter(side.opponent(), layout.between(1, 3), Position.facing(front - 1), Position.BAR);
        }
        Stream.of(Side.values()).forEach(side -> layout.scatter(side, layout.left(side), 3, 13));
    }

    /** White was hit while bearing off. */
    private static void containment(Layout layout) {
        layout.scatter(WHITE, layout.between(1, 13), 1, layout.between(2, 5));
        layout.scatter(WHITE, layout.between(1, 2), 23, Position.BAR);
        int front = layout.between(3, 6);
        IntStream.range(front, front + layout.between(2, 5)).forEach(point -> layout.put(RED, point, 2));
        layout.scatter(RED, layout.between(0, 4), 14, 24);
        layout.scatter(RED, layout.left(RED), layout.between(1, 6), 14);
    }

    /** White is bearing off. Red waits for a last shot, or runs to save the gammon or the backgammon. */
    private static void lastStand(Layout layout) {
        layout.scatter(RED, layout.between(1, 3), layout.between(0, 2) == 0 ? 12 : 22, 24);
        layout.scatter(WHITE, layout.between(2, 14), 1, layout.between(4, 6));
        layout.scatter(RED, layout.between(0, 3), 7, 16);
        layout.scatter(RED, layout.left(RED), layout.between(1, 3), Position.HOME_POINTS);
    }
}
