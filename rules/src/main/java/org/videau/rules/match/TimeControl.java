package org.videau.rules.match;

import org.videau.rules.Rule;
import org.videau.rules.RuleException;

/** A reserve for each point of the match, and a delay for each move that is free but cannot be saved up. */
public record TimeControl(int secondsPerPoint, int delaySeconds) {
    public static final TimeControl USUAL = new TimeControl(120, 12);
    private static final int MAX_SECONDS = 3600;

    public TimeControl {
        if (secondsPerPoint < 1 || delaySeconds < 0 || Math.max(secondsPerPoint, delaySeconds) > MAX_SECONDS) {
            throw new RuleException(Rule.R25, "option.clockRange", MAX_SECONDS);
        }
    }
}
