package org.videau.simulator.eval;

import static org.videau.rules.board.Side.WHITE;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;

/** Looks up a position in which both sides are home. The tables are computed once, when one is first needed. */
final class BearOffEvaluator implements Evaluator {
    private static final class Tables {
        static final RollsNeeded ALL_OFF = new RollsNeeded();
        static final RollsNeeded ONE_OFF = new RollsNeeded();
        static final ShortBearOffs SHORT = new ShortBearOffs(fill(ALL_OFF, ONE_OFF));
    }

    /** Returns the plays of the short bear-offs. It is outside {@link Tables}, whose code runs slowly until that class is ready. */
    private static int[][][] fill(RollsNeeded allOff, RollsNeeded oneOff) {
        Board board = new Board(Position.START, WHITE);
        Board after = new Board(Position.START, WHITE);
        int[][][] shortResults = new int[ShortBearOffs.BOARDS][][];
        for (int number = 1; number < HomeBoards.upTo(Position.CHECKERS); number++) {
            int[][] results = HomeBoards.results(number, board, after);
            allOff.add(number, results);
            if (number >= HomeBoards.upTo(Position.CHECKERS - 1)) {
                oneOff.add(number, results);
            } else if (number < shortResults.length) {
                shortResults[number] = results;
            }
        }
        return shortResults;
    }

    @Override
    public void evaluate(Board board, float[] chances) {
        int own = HomeBoards.number(board, board.onRoll());
        int other = HomeBoards.number(board, board.onRoll().opponent());
        float win = Math.max(own, other) < ShortBearOffs.BOARDS
                ? Tables.SHORT.win(own, other)
                : RollsNeeded.beats(Tables.ALL_OFF.of(own), Tables.ALL_OFF.of(other), 0);
        float winGammon = Math.min(win, RollsNeeded.beats(Tables.ALL_OFF.of(own), Tables.ONE_OFF.of(other), 0));
        float loseGammon = Math.min(1 - win, RollsNeeded.beats(Tables.ALL_OFF.of(other), Tables.ONE_OFF.of(own), 1));
        chances[0] = win - winGammon;
        chances[1] = winGammon;
        chances[2] = 0;
        chances[3] = 1 - win - loseGammon;
        chances[4] = loseGammon;
        chances[5] = 0;
    }
}
