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
    public static double errorRateOf(List<AnalysedSide> sides) {
        return sides.stream()
                        .mapToDouble(side -> side.errorRate() * side.decisions())
                        .sum()
                / Math.max(1, decisionsOf(sides));
    }

    public static int decisionsOf(List<AnalysedSide> sides) {
        return sides.stream().mapToInt(AnalysedSide::decisions).sum();
    }
}
