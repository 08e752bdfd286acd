package org.videau.simulator.fairness;

import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.analysis.solvers.UnivariateSolverUtils;
import org.hipparchus.distribution.continuous.ChiSquaredDistribution;
import org.videau.rules.rating.Rating;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

/** Whether one gap in rating explains a weaker player's wins at every length, as the FIBS formula has it. */
record FibsFit(List<Integer> lengths, List<Long> weakerWins, long matches) {
    /** How often a formula that is right is rejected. */
    private static final double LEVEL = 0.01;

    private static final double WIDEST_GAP = 30_000;

    /** Below so many wins or losses at some length, a chi-square test means little. */
    private static final int FEWEST = 5;

    Report.Section section(Words words) {
        if (matches < Estimate.FEWEST_FOR_A_VERDICT
                || weakerWins.stream().anyMatch(wins -> Math.min(wins, matches - wins) < FEWEST)) {
            return new Report.Section(words.of("fibs.title"), words.of("fibs.tooFew"), Report.Unit.NUMBER, List.of());
        }
        double gap = bestGap();
        List<Report.Row> rows = IntStream.range(0, lengths.size())
                .mapToObj(index -> row(index, gap, words))
                .toList();
        return new Report.Section(
                words.of("fibs.title"),
                words.of(
                        pValue() < LEVEL ? "fibs.misfit" : "fibs.fits",
                        Math.round(gap),
                        Report.Unit.P_VALUE.format(pValue(), words)),
                Report.Unit.NUMBER,
                rows);
    }

    /** The likeliest gap: the one that leaves no surplus of wins, each length weighing as it does in the formula. */
    double bestGap() {
        return UnivariateSolverUtils.solve(
                gap -> IntStream.range(0, lengths.size())
                        .mapToDouble(index -> Math.sqrt(lengths.get(index))
                                * (weakerWins.get(index) - matches * weakerChance(gap, lengths.get(index))))
                        .sum(),
                -WIDEST_GAP,
                WIDEST_GAP);
    }

    double pValue() {
        return 1 - new ChiSquaredDistribution(lengths.size() - 1.0).cumulativeProbability(chiSquare(bestGap()));
    }

    private double chiSquare(double gap) {
        double sum = 0;
        for (int index = 0; index < lengths.size(); index++) {
            double chance = weakerChance(gap, lengths.get(index));
            sum += Math.pow(weakerWins.get(index) - matches * chance, 2) / (matches * chance * (1 - chance));
        }
        return sum;
    }

    private Report.Row row(int index, double gap, Words words) {
        int length = lengths.get(index);
        Estimate wins = Estimate.rate((long) weakerWins.get(index), matches);
        return new Report.Row(
                words.of("match.to", length),
                gapOf(wins.value(), length),
                gapOf(wins.high(), length),
                gapOf(wins.low(), length),
                words.of("fibs.predicted", words.percent(weakerChance(gap, length))));
    }

    private static double weakerChance(double gap, int length) {
        return Rating.winChance(0, gap, length);
    }

    /** The formula, turned round, to the nearest point. */
    private static double gapOf(double weakerChance, int length) {
        return Math.rint(2000 * Math.log10(1 / weakerChance - 1) / Math.sqrt(length)) + 0.0;
    }
}
