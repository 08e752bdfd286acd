package org.videau.rules.tournament.director;

import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;

/** Changing a tournament's settings. */
public final class Setup {
    private Setup() {}

    /** Before the draw anything can change; after it, only the lengths of matches still to be played. */
    public static Tournament change(Tournament tournament, Settings next) {
        if (tournament.isDrawn() && !next.with(tournament.settings().lengths()).equals(tournament.settings())) {
            throw new RefusedException("draw.alreadyMade");
        }
        return tournament.with(next);
    }
}
