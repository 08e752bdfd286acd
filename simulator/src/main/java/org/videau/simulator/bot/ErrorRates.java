package org.videau.simulator.bot;

/** Makes a player of any error rate, from the engine's own to a beginner's. */
public final class ErrorRates {
    public static final int LOWEST = 3;
    public static final int HIGHEST = 25;

    /** The haze is a multiple of a power of the rate, fitted to 7-point matches. {@code StrengthBenchmark} checks the fit. */
    private static final double MULTIPLE = 0.00334;

    private static final double POWER = 1.133;

    private ErrorRates() {}

    /** Someone who loses about {@code errorRate / 500} of equity a decision. */
    public static Player player(double errorRate) {
        return engine(errorRate);
    }

    static EnginePlayer engine(double errorRate) {
        if (!(errorRate >= LOWEST && errorRate <= HIGHEST)) {
            throw new IllegalArgumentException("An error rate must be from " + LOWEST + " to " + HIGHEST + ".");
        }
        return new EnginePlayer(0, MULTIPLE * StrictMath.pow(errorRate, POWER));
    }
}
