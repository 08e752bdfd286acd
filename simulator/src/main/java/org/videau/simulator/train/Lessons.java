package org.videau.simulator.train;

import java.util.List;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.simulator.eval.Endings;
import org.videau.simulator.eval.Learner;

/** What some games of self-play have to teach. */
record Lessons(List<OnChances> onChances, List<OnPlays> onPlays) {
    /** A better opinion of a position than the network's own. */
    record OnChances(Position position, Side onRoll, Endings endings) {}

    /** The equity of every play of a roll. */
    static final class OnPlays {
        private final Position position;
        private final Side onRoll;
        private final Roll roll;
        private final float[] equities;

        OnPlays(Position position, Side onRoll, Roll roll, float[] equities) {
            this.position = position;
            this.onRoll = onRoll;
            this.roll = roll;
            this.equities = equities;
        }

        void teach(Learner learner, double rate) {
            learner.learnPlays(position, onRoll, roll, equities, rate);
        }
    }
}
