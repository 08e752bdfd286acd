package org.videau.app.play;

import java.util.List;
import org.videau.app.record.DatedMatch;
import org.videau.simulator.analysis.Performance;

/**
 * How one person played one match.
 *
 * @param source as in the address of its replay
 */
public record AnalysedSide(DatedMatch match, long player, String source, Performance played) {
    public int decisions() {
        return played.decisions();
    }

    public double errorRate() {
        return played.errorRate();
    }

    /** A long match weighs more than a short one. */
    public static Performance together(List<AnalysedSide> sides) {
        return sides.stream().map(AnalysedSide::played).reduce(Performance.NONE, Performance::plus);
    }
}
