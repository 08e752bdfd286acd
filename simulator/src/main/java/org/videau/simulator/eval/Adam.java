package org.videau.simulator.eval;

import java.util.Arrays;
import java.util.List;

/** Descends a network's gradient in batches, by Kingma and Ba's Adam, with a little weight decay. */
final class Adam {
    private static final float MEAN_MEMORY = 0.9f;
    private static final float SQUARE_MEMORY = 0.999f;
    private static final float DECAY = 0.02f;
    private static final float EPSILON = 1e-5f;

    /** Keeps the averages of an input that is rarely seen from sinking into denormal numbers. */
    private static final float FLOOR = 1e-20f;

    final Network network;
    final Pass pass;

    private final Gradient gradient;
    private final int batch;
    private final List<float[]> weights;
    private final List<float[]> slopes;
    private final List<float[]> means;
    private final List<float[]> squares;
    private long examples;

    Adam(Network network, int batch) {
        this.network = network;
        this.batch = batch;
        pass = new Pass(network);
        gradient = new Gradient(network);
        weights = network.rows();
        slopes = gradient.slopes.rows();
        means = new Network(network.sizes()).rows();
        squares = new Network(network.sizes()).rows();
    }

    /** Counts the last pass towards the current example. */
    void blame(float[] outputErrors) {
        gradient.add(pass, outputErrors);
    }

    /** Ends an example, and takes a step if it fills the batch. */
    void endExample(double rate) {
        if (++examples % batch != 0) {
            return;
        }
        double steps = (double) examples / batch;
        // Both averages start from zero. The rate is also warmed up, as their first values are rough.
        double unbiased =
                Math.sqrt(1 - StrictMath.pow(SQUARE_MEMORY, steps)) / (1 - StrictMath.pow(MEAN_MEMORY, steps));
        float step = (float) (rate * unbiased * Math.min(1, steps / 50.0));
        for (int row = 0; row < weights.size(); row++) {
            average(slopes.get(row), means.get(row), squares.get(row));
            descend(weights.get(row), means.get(row), squares.get(row), step);
            Arrays.fill(slopes.get(row), 0);
        }
        gradient.weightsChanged();
    }

    private static void average(float[] slope, float[] mean, float[] square) {
        for (int i = 0; i < slope.length; i++) {
            mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * slope[i] + FLOOR;
        }
        for (int i = 0; i < slope.length; i++) {
            square[i] = SQUARE_MEMORY * square[i] + (1 - SQUARE_MEMORY) * slope[i] * slope[i] + FLOOR;
        }
    }

    private static void descend(float[] weight, float[] mean, float[] square, float step) {
        float kept = 1 - step * DECAY;
        for (int i = 0; i < weight.length; i++) {
            weight[i] = kept * weight[i] - step * mean[i] / ((float) Math.sqrt(square[i]) + EPSILON);
        }
    }
}
