package org.videau.features.steps;

import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Given;
import io.cucumber.java.fr.Soit;
import org.videau.simulator.bulk.Run;

/** The seed of a scenario: 1 unless it says otherwise, so that a scenario gives the same result every time. */
public final class Chance {
    private long seed = 1;

    @Soit("la graine {count}")
    @Given("the seed {count}")
    public void seed(long chosen) {
        seed = chosen;
    }

    long seed() {
        return seed;
    }

    Run run(long count) {
        if (count < 1) {
            throw new AssertionError(say(
                    "Une simulation demande au moins une partie ou un lancer.",
                    "A simulation needs at least one game or roll."));
        }
        return Run.of(seed, count, Runtime.getRuntime().availableProcessors());
    }
}
