package org.videau.rules.tournament;

import java.util.List;
import org.videau.rules.Message;

/** A part of a tournament with rounds of its own. Brackets come in the order of the places that they award. */
public enum Flight {
    GROUP,
    SWISS,
    PLAY_OFF,
    /** Where the survivors of the main and of the second chance meet. */
    FINAL,
    MAIN,
    THIRD_PLACE,
    /** For losers of the main, who can still win. */
    SECOND_CHANCE,
    CONSOLATION,
    LAST_CHANCE;

    /** Those that a cut can fill, and that can have places and prizes of their own. */
    public static final List<Flight> RANKED = List.of(MAIN, CONSOLATION, LAST_CHANCE);

    public boolean isBracket() {
        return compareTo(PLAY_OFF) > 0;
    }

    public Message label() {
        return Message.of("flight." + name());
    }
}
