package org.videau.app.player;

import org.jspecify.annotations.Nullable;
import org.videau.app.problem.ProblemException;
import org.videau.app.problem.TextLimits;

/** A player's details as typed or imported. It can only be made valid. */
public record PlayerDraft(
        String name, String club, @Nullable Double startingRating) {
    static final int MIN_RATING = 100;
    static final int MAX_RATING = 4000;

    public PlayerDraft {
        name = TextLimits.required(name, "field.name");
        club = TextLimits.optional(club, "field.club");
        if (startingRating != null && !(startingRating >= MIN_RATING && startingRating <= MAX_RATING)) {
            throw ProblemException.invalid(
                    "player.badRating",
                    String.valueOf(startingRating).replaceFirst("\\.0$", ""),
                    MIN_RATING,
                    MAX_RATING);
        }
    }

    public static PlayerDraft typed(String name, String club, String rating) {
        return new PlayerDraft(name, club, TypedRating.parse(rating));
    }
}
