package org.videau.simulator.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.videau.rules.dice.SeededRandom;

class GradientTest {
    private static final float NUDGE = 0.002f;

    private final Network network = new Network(9, 12, 8, Endings.COUNT);
    private final Pass pass = new Pass(network);
    private final float[] wanted = {0.4f, 0.2f, 0.05f, 0.25f, 0.1f, 0};

    @Test
    void backPropagationAgreesWithFiniteDifferences() {
        SeededRandom random = new SeededRandom(5);
        network.randomise(random);
        for (int input : new int[] {0, 2, 3, 5, 6, 8}) {
            pass.into(0).add(input, (float) (2 * random.fraction() - 0.5));
        }
        float[] errors = chances();
        Signals.addRow(wanted, -1, errors);
        Gradient gradient = new Gradient(network);
        gradient.add(pass, errors);

        int steep = 0;
        for (int row = 0; row < network.rows().size(); row++) {
            float[] weights = network.rows().get(row);
            for (int unit = 0; unit < weights.length; unit++) {
                double slope = measuredSlope(weights, unit);
                assertThat((double) gradient.slopes.rows().get(row)[unit])
                        .as("row %d, unit %d", row, unit)
                        .isCloseTo(slope, within(3e-4));
                steep += Math.abs(slope) > 0.01 ? 1 : 0;
            }
        }
        assertThat(steep).isGreaterThan(50);
    }

    private double measuredSlope(float[] weights, int unit) {
        float weight = weights[unit];
        weights[unit] = weight + NUDGE;
        double above = crossEntropy();
        weights[unit] = weight - NUDGE;
        double below = crossEntropy();
        weights[unit] = weight;
        return (above - below) / (2 * NUDGE);
    }

    private double crossEntropy() {
        float[] chances = chances();
        return IntStream.range(0, Endings.COUNT)
                .mapToDouble(ending -> -wanted[ending] * Math.log(chances[ending]))
                .sum();
    }

    private float[] chances() {
        float[] scores = pass.run().clone();
        Softmax.apply(scores, Endings.COUNT);
        return scores;
    }
}
