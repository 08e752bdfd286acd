package org.videau.simulator.eval;

import java.util.Arrays;
import java.util.stream.IntStream;

/** How a loss changes with each weight of a network, summed over examples by back-propagation. */
final class Gradient {
    final Network slopes;

    private final Network network;

    /** The weights by unit and not by input, since the JIT vectorises sums of rows, and not dot products. */
    private final float[][][] transposed;

    private final float[][] errors;
    private final float[][] spread;
    private final Signals blamed;

    Gradient(Network network) {
        this.network = network;
        int[] sizes = network.sizes();
        slopes = new Network(sizes);
        transposed = new float[network.layers.length][][];
        errors = new float[transposed.length][];
        spread = new float[transposed.length][];
        for (int layer = 1; layer < transposed.length; layer++) {
            transposed[layer] = new float[sizes[layer + 1]][sizes[layer]];
            errors[layer] = new float[sizes[layer]];
            spread[layer] = new float[sizes[layer]];
        }
        blamed = new Signals(IntStream.of(sizes).max().orElseThrow());
        weightsChanged();
    }

    void weightsChanged() {
        for (int layer = 1; layer < transposed.length; layer++) {
            for (int input = 0; input < network.inputs(layer); input++) {
                float[] row = network.layers[layer][input];
                for (int unit = 0; unit < row.length; unit++) {
                    transposed[layer][unit][input] = row[unit];
                }
            }
        }
    }

    /** Adds the example that {@code pass} has just run, given how the loss changes with each of its outputs. */
    void add(Pass pass, float[] outputErrors) {
        float[] error = outputErrors;
        for (int layer = transposed.length - 1; layer >= 0; layer--) {
            Signals seen = pass.into(layer);
            for (int i = 0; i < seen.size; i++) {
                Signals.addRow(error, seen.values[i], slopes.layers[layer][seen.units[i]]);
            }
            Signals.addRow(error, 1, slopes.biases(layer));
            if (layer > 0) {
                error = passBack(layer, error, seen);
            }
        }
    }

    private float[] passBack(int layer, float[] error, Signals seen) {
        blamed.clear();
        for (int unit = 0; unit < error.length; unit++) {
            blamed.add(unit, error[unit]);
        }
        Arrays.fill(spread[layer], 0);
        blamed.addRows(transposed[layer], spread[layer]);
        Arrays.fill(errors[layer], 0);
        for (int i = 0; i < seen.size; i++) {
            errors[layer][seen.units[i]] = spread[layer][seen.units[i]];
        }
        return errors[layer];
    }
}
