package org.videau.app.player;

import org.jspecify.annotations.Nullable;
import org.videau.app.problem.ProblemException;
import org.videau.app.problem.TextLimits;
import org.videau.rules.text.Names;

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

    /** Not checked on making one, since 1.0.0 stored such names, and they must still open in a form. */
    PlayerDraft withARealName() {
        if (Names.fold(name).isEmpty()) {
            throw ProblemException.invalid("player.noLetter", name);
        }
        return this;
    }

    public static PlayerDraft typed(String name, String club, String rating) {
        return new PlayerDraft(name, club, TypedRating.parse(rating));
    }
}
