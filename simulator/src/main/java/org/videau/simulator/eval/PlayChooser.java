package org.videau.simulator.eval;

import static org.videau.rules.board.Side.WHITE;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;

/** Chooses a play by the evaluator alone, on the game's own generator and without allocating. Not thread-safe. */
final class PlayChooser {
    private final Evaluator evaluator;
    private final Shortlist shortlist;
    private final float margin;
    private final int[] kept;
    private final Board after = new Board(Position.START, WHITE);
    private final float[] chances = new float[Endings.COUNT];

    /** It judges at most so many plays, those within a margin of {@link Shortlist#pick}'s favourite. */
    PlayChooser(Evaluator evaluator, Shortlist shortlist, int most, float margin) {
        this.evaluator = evaluator;
        this.shortlist = shortlist;
        this.margin = margin;
        kept = new int[most];
    }

    /** The number of the best play of the board's last roll. What it leaves the opponent goes into {@code left}. */
    int best(Board board, int plays, Stakes stakes, float[] left) {
        // A look-up in the bear-off tables costs no more than shortlisting.
        boolean all = plays == 1 || Points.isBearOff(board);
        int count = all ? plays : shortlist.pick(board, plays, margin, kept);
        int best = 0;
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < count; index++) {
            int play = all ? index : kept[index];
            after.follow(board, play);
            evaluator.evaluate(after, chances);
            double worth = stakes.worthAgainst(chances);
            if (worth > bestWorth) {
                best = play;
                bestWorth = worth;
                System.arraycopy(chances, 0, left, 0, Endings.COUNT);
            }
        }
        return best;
    }
}
