package org.videau.simulator.analysis;

import java.util.List;
import org.videau.rules.board.Side;
import org.videau.simulator.cube.Candidate;
import org.videau.simulator.cube.CubeDecision;

/** What the engine makes of one step of a replay. Equities are normalised, and for the side concerned. */
public sealed interface Review {
    /** The step's place among {@link org.videau.rules.transcript.Replay#frames}. */
    int frame();

    Side side();

    /**
     * How much better a roll was than the average one.
     *
     * @param gain the same in the chance of winning the match, or in points in an unlimited session
     * @param chance the side's chance of winning the match once this roll is played well, or in an unlimited session of winning the game
     */
    record OfRoll(int frame, Side side, double luck, double gain, double chance) implements Review {}

    /**
     * A play that was not forced.
     *
     * @param choices the few best and the one played: those that were looked at furthest first, as {@code played} is, and then the best first
     * @param counted false if no play changes anything
     */
    record OfPlay(int frame, Side side, Candidate played, List<Candidate> choices, boolean counted) implements Review {
        public Candidate best() {
            return choices.get(0);
        }

        public double loss() {
            return Math.max(0, best().equity() - played.equity());
        }
    }

    /**
     * A chance to double, or the answer to a double.
     *
     * @param decision as the doubler sees it
     * @param close whether it counts as a decision: it was not obvious, or it was wrong
     */
    record OfCube(int frame, Side side, CubeDecision decision, Choice made, Choice best, double loss, boolean close)
            implements Review {}

    /** What can be done about the cube, including nothing. */
    enum Choice {
        NO_DOUBLE,
        DOUBLE,
        TAKE,
        PASS,
        BEAVER
    }
}
