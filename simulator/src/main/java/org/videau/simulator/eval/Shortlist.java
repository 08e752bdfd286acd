package org.videau.simulator.eval;

import static org.videau.rules.board.Side.WHITE;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;

/** Picks the few plays that deserve a proper look, with a tiny network that has learnt to guess the large one's choice. */
final class Shortlist {
    /** No roll has more plays: four moves among 15 checkers, with repeats. */
    static final int MOST_PLAYS = 3060;

    private final PackedShortlist network;
    private final ShortlistInputs inputs = new ShortlistInputs();
    private final Board after = new Board(Position.START, WHITE);
    private final long[] shared = PackedShortlist.newSums();
    private final int[] scores = new int[MOST_PLAYS];

    Shortlist(Network network) {
        this.network = new PackedShortlist(network);
    }

    /**
     * Fills {@code kept} with the numbers of the likeliest plays, best first, and counts them. A play is left out if its
     * score, the logarithm of its odds of being best, is more than {@code margin} below the first one's.
     */
    int pick(Board board, int plays, float margin, int[] kept) {
        inputs.before(board);
        network.start(inputs, shared);
        int best = 0;
        for (int play = 0; play < plays; play++) {
            after.follow(board, play);
            inputs.after(board, after);
            scores[play] = network.score(inputs, shared);
            best = Math.max(best, scores[play]);
        }
        float least = best - margin * network.scale();
        int count = 0;
        for (int play = 0; play < plays; play++) {
            if (scores[play] >= least) {
                count = insert(play, kept, count);
            }
        }
        return count;
    }

    private int insert(int play, int[] kept, int count) {
        int place = count;
        for (; place > 0 && scores[kept[place - 1]] < scores[play]; place--) {
            if (place < kept.length) {
                kept[place] = kept[place - 1];
            }
        }
        if (place < kept.length) {
            kept[place] = play;
        }
        return Math.min(kept.length, count + 1);
    }
}
