package org.videau.app.club;

import org.videau.app.i18n.LocalizedText;
import org.videau.app.problem.ProblemException;

/** Where a player without a rating starts, and whether a newcomer's rating moves faster than others'. */
public record RatingRules(double start, boolean newcomerBoost) {
    public static final int LOWEST = 100;
    public static final int HIGHEST = 4000;

    public RatingRules {
        if (!(start >= LOWEST && start <= HIGHEST)) {
            throw ProblemException.invalid("problem.range", LocalizedText.of("field.startingRating"), LOWEST, HIGHEST);
        }
    }
}
