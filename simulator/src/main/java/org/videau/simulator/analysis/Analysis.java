package org.videau.simulator.analysis;

import java.util.List;
import org.videau.rules.board.Side;
import org.videau.rules.transcript.Replay;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.cube.Adviser;

/**
 * A match, reviewed step by step.
 *
 * @param passedOver the plays and cube actions that broke a rule, or came after the end of the match or once the record had lost track of the board
 */
public record Analysis(List<Review> reviews, int passedOver) {
    /** Advances {@code progress} once a frame. If that is cancelled, the analysis covers the frames done so far. */
    public static Analysis of(Replay replay, Progress progress) {
        return of(replay, progress, () -> {});
    }

    /** The same, for a caller who must give way to other work: {@code afterEachFrame} may block. */
    public static Analysis of(Replay replay, Progress progress, Runnable afterEachFrame) {
        return new Analyst(replay, Adviser.current()).analyse(progress, afterEachFrame);
    }

    public Performance of(Side side) {
        return reviews.stream()
                .filter(review -> review.side() == side)
                .map(Performance::of)
                .reduce(Performance.NONE, Performance::plus);
    }
}
