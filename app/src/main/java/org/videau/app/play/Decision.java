package org.videau.app.play;

import java.util.List;
import java.util.Optional;
import org.videau.rules.board.Side;
import org.videau.rules.notation.Snapshot;
import org.videau.rules.transcript.Replay;
import org.videau.simulator.analysis.Review;

/**
 * A play that was not forced, or a cube action that took thought.
 *
 * @param frame its place in the replay
 */
public record Decision(int frame, Side side, double loss, Advice advice, Review review) {

    static Optional<Decision> of(Review review, Replay replay) {
        Snapshot before = replay.frames().get(review.frame()).before();
        if (review instanceof Review.OfPlay play) {
            return Optional.of(new Decision(
                    play.frame(),
                    play.side(),
                    play.loss(),
                    new Advice(before, play.choices(), Optional.empty()),
                    play));
        }
        if (review instanceof Review.OfCube cube && (cube.close() || cube.made() != Review.Choice.NO_DOUBLE)) {
            return Optional.of(new Decision(
                    cube.frame(),
                    cube.side(),
                    cube.loss(),
                    new Advice(before.beforeRolling(), List.of(), Optional.of(cube.decision())),
                    cube));
        }
        return Optional.empty();
    }

    public Severity severity() {
        return Severity.of(loss);
    }
}
