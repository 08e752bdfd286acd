package org.videau.simulator.bot;

import org.hipparchus.analysis.interpolation.LinearInterpolator;
import org.hipparchus.analysis.polynomials.PolynomialSplineFunction;

/** Makes a player of any error rate, from the engine's own to a beginner's. */
public final class ErrorRates {
    public static final int LOWEST = 3;
    public static final int HIGHEST = 25;

    /** Error rates in 7-point matches, and the haze that gave each. {@code StrengthBenchmark} checks them. */
    private static final PolynomialSplineFunction HAZE = new LinearInterpolator()
            .interpolate(
                    new double[] {LOWEST, 5, 10, 15, 20, HIGHEST},
                    new double[] {0.017, 0.028, 0.051, 0.073, 0.096, 0.122});

    private ErrorRates() {}

    /** Someone who loses about {@code errorRate / 500} of equity a decision. */
    public static Player player(double errorRate) {
        return engine(errorRate);
    }

    static EnginePlayer engine(double errorRate) {
        if (!(errorRate >= LOWEST && errorRate <= HIGHEST)) {
            throw new IllegalArgumentException("An error rate must be from " + LOWEST + " to " + HIGHEST + ".");
        }
        return new EnginePlayer(0, HAZE.value(errorRate));
    }
}
