package org.videau.simulator.referee;

import org.videau.rules.Rule;

/**
 * A disagreement between the engine and the referee.
 *
 * @param game the number of the game or match in its run, from 0
 * @param scenario a French Gherkin feature that fails until the engine agrees with the referee
 */
public record Violation(long seed, long game, Rule rule, String detail, String board, String scenario) {

    public String describe() {
        return "%s (%s) is broken in game %s of seed %s: %s\n\n%s\n%s"
                .formatted(rule, rule.title(), game, seed, detail, board, scenario);
    }
}
