package org.videau.simulator.cube;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Results added up in decimals, so that the order of adding, and so the number of threads, changes nothing. */
public record Sample(long count, BigDecimal sum, BigDecimal squares) implements Serializable {
    static final Sample NONE = new Sample(0, BigDecimal.ZERO, BigDecimal.ZERO);

    private static final int DECIMALS = 9;
    /** The engine reckons in floats, so even games that all agree are no surer than this. */
    private static final double PRECISION = 1e-6;

    static Sample of(double value) {
        BigDecimal exact = BigDecimal.valueOf(value).setScale(DECIMALS, RoundingMode.HALF_EVEN);
        return new Sample(1, exact, exact.multiply(exact));
    }

    Sample plus(Sample other) {
        return new Sample(count + other.count, sum.add(other.sum), squares.add(other.squares));
    }

    public double mean() {
        return sum.doubleValue() / Math.max(1, count);
    }

    /** Of the mean. One result has none. */
    public double standardError() {
        double spread = squares.multiply(BigDecimal.valueOf(count))
                .subtract(sum.multiply(sum))
                .doubleValue();
        return count < 2 ? Double.POSITIVE_INFINITY : Math.max(PRECISION, Math.sqrt(spread / (count - 1)) / count);
    }
}
