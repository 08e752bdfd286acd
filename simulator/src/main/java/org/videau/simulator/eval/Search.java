package org.videau.simulator.eval;

import static org.videau.rules.board.Side.WHITE;

import java.util.Arrays;
import java.util.List;
import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

/** The evaluator, with up to three plies of look-ahead. It holds scratch space, so each thread needs its own. */
public final class Search {
    public static final int MOST_PLIES = 3;

    private final Evaluator evaluator;
    private final Shortlist shortlist;
    private final PlayChooser plays;
    private final PlayChooser replies;
    private final float[] chances = new float[Endings.COUNT];

    /** One for each depth still to go. */
    private final Board[] boards = new Board[MOST_PLIES + 1];

    public Search(Weights weights) {
        evaluator = new PhasedEvaluator(weights);
        shortlist = new Shortlist(weights.shortlist);
        plays = new PlayChooser(evaluator, shortlist, 10, 4);
        // A slip in one reply of 21 matters less than a slip in the play itself.
        replies = new PlayChooser(evaluator, shortlist, 5, 2);
        Arrays.setAll(boards, depth -> new Board(Position.START, WHITE));
    }

    /** The number of the best of the plays of the board's last roll, without look-ahead. It allocates nothing. */
    public int best(Board board, int count, Stakes stakes) {
        return count == 1 ? 0 : plays.best(board, count, stakes, chances);
    }

    /** The numbers of the plays of the board's last roll that look most natural: at most so many, the likeliest first. */
    public int[] shortlist(Board board, int count, int most) {
        int[] kept = new int[most];
        return Arrays.copyOf(kept, shortlist.pick(board, count, Float.POSITIVE_INFINITY, kept));
    }

    /** The outlook of a side that is about to roll and plays for these stakes. */
    public Outlook outlook(Position position, Side onRoll, int plies, Stakes stakes) {
        boards[plies].reset(position, onRoll);
        return outlook(plies, stakes);
    }

    /** The opponent's outlook after one of the plays of the board's last roll. The stakes are the mover's. */
    public Outlook after(Board board, int play, int plies, Stakes stakes) {
        boards[plies].follow(board, play);
        return outlook(plies, stakes.opposite());
    }

    private Outlook outlook(int plies, Stakes stakes) {
        Board board = boards[plies];
        if (plies == 0 || board.isOver()) {
            evaluator.evaluate(board, chances);
            return Outlook.of(board, Endings.of(chances), List.of());
        }
        Outlook[] afterRolls = new Outlook[Rolls.COUNT];
        Endings mean = Endings.NONE;
        for (int roll = 0; roll < Rolls.COUNT; roll++) {
            Board next = boards[plies - 1];
            next.follow(board, replies.best(board, Rolls.roll(board, roll), stakes, chances));
            afterRolls[roll] = plies == 1
                    ? Outlook.of(next, Endings.of(chances), List.of())
                    : outlook(plies - 1, stakes.opposite());
            mean = mean.plus(Rolls.chance(roll), afterRolls[roll].endings());
        }
        return Outlook.of(board, mean.opposite(), List.of(afterRolls));
    }
}
