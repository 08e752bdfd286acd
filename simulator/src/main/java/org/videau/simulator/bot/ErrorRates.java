package org.videau.simulator.bot;

/** Makes a player of any error rate, from the engine's own to a beginner's. */
public final class ErrorRates {
    public static final int LOWEST = 3;
    public static final int HIGHEST = 25;

    /** The start and the slope of a straight line through the error rates that 7-point matches gave. {@code StrengthBenchmark} checks it. */
    private static final double START = 0.4;

    private static final double SLOPE = 198;

    private ErrorRates() {}

    /** Someone who loses about {@code errorRate / 500} of equity a decision. */
    public static Player player(double errorRate) {
        return engine(errorRate);
    }

    static EnginePlayer engine(double errorRate) {
        if (!(errorRate >= LOWEST && errorRate <= HIGHEST)) {
            throw new IllegalArgumentException("An error rate must be from " + LOWEST + " to " + HIGHEST + ".");
        }
        return new EnginePlayer(0, (errorRate - START) / SLOPE);
    }
}
