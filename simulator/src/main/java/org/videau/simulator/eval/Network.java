package org.videau.simulator.eval;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.dice.SeededRandom;

/** The weights of a network of rectified units. {@code layers[n][input]} is a row of weights, and a layer's last row is its biases. */
final class Network {
    final float[][][] layers;

    /** All zeros, for so many inputs, then so many units in each layer. */
    Network(int... sizes) {
        layers = new float[sizes.length - 1][][];
        for (int layer = 0; layer < layers.length; layer++) {
            layers[layer] = new float[sizes[layer] + 1][sizes[layer + 1]];
        }
    }

    int[] sizes() {
        return IntStream.concat(IntStream.of(inputs(0)), Stream.of(layers).mapToInt(rows -> rows[0].length))
                .toArray();
    }

    int inputs(int layer) {
        return layers[layer].length - 1;
    }

    float[] biases(int layer) {
        return layers[layer][inputs(layer)];
    }

    /** Every row of every layer. They are the weights themselves, not copies. */
    List<float[]> rows() {
        return Stream.of(layers).flatMap(Stream::of).toList();
    }

    void randomise(SeededRandom random) {
        for (int layer = 0; layer < layers.length; layer++) {
            double range = Math.sqrt((layer == layers.length - 1 ? 0.5 : 6.0) / inputs(layer));
            for (int input = 0; input < inputs(layer); input++) {
                float[] row = layers[layer][input];
                for (int unit = 0; unit < row.length; unit++) {
                    row[unit] = (float) (range * (2 * random.fraction() - 1));
                }
            }
        }
    }

    /** A new network, this share of the way to another. */
    Network towards(Network other, float share) {
        Network mixed = new Network(sizes());
        List<float[]> rows = mixed.rows();
        List<float[]> from = rows();
        List<float[]> to = other.rows();
        for (int row = 0; row < rows.size(); row++) {
            Signals.addRow(from.get(row), 1 - share, rows.get(row));
            Signals.addRow(to.get(row), share, rows.get(row));
        }
        return mixed;
    }
}
