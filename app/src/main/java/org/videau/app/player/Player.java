package org.videau.app.player;

import org.jspecify.annotations.Nullable;

/** A person known to the club. Everything here is public. */
public record Player(
        long id, String name, String club, @Nullable Double startingRating) {

    public String nameAndClub() {
        return club.isEmpty() ? name : name + " (" + club + ")";
    }

    static String anonymousName(long id) {
        return "Anon. " + id;
    }

    public boolean isAnonymised() {
        return name.equals(anonymousName(id));
    }
}
