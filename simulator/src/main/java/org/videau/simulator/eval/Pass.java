package org.videau.simulator.eval;

/** One thread's pass through a network: fill the inputs, then run. It keeps what each layer saw, for learning. */
final class Pass {
    private final Network network;
    private final Signals[] signals;
    private final float[][] sums;

    Pass(Network network) {
        this.network = network;
        signals = new Signals[network.layers.length];
        sums = new float[signals.length][];
        for (int layer = 0; layer < signals.length; layer++) {
            signals[layer] = new Signals(network.inputs(layer));
            sums[layer] = new float[network.biases(layer).length];
        }
    }

    Signals into(int layer) {
        return signals[layer];
    }

    /** The last layer's sums, good until the next run. */
    float[] run() {
        for (int layer = 0; layer < signals.length; layer++) {
            if (layer > 0) {
                signals[layer].rectify(sums[layer - 1]);
            }
            System.arraycopy(network.biases(layer), 0, sums[layer], 0, sums[layer].length);
            signals[layer].addRows(network.layers[layer], sums[layer]);
        }
        return sums[sums.length - 1];
    }
}
