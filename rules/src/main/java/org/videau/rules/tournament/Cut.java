package org.videau.rules.tournament;

import org.videau.rules.Message;
import org.videau.rules.RefusedException;

/**
 * Who goes from the qualifying stage to the bracket.
 *
 * @param qualifiers from each group, or from the whole Swiss; may be {@link Stage#AUTOMATIC}
 * @param playOff whether a tie that the tie-breaks leave across the line is played off, or else settled by lot
 */
public record Cut(int qualifiers, boolean playOff, boolean restToConsolation) {
    public static final Cut AUTOMATIC = new Cut(Stage.AUTOMATIC, false, false);

    public Cut {
        if (qualifiers < 0 || qualifiers > Tournament.MAX_ENTRIES) {
            throw new RefusedException("stage.range", Message.of("stage.qualifiers"), 1, Tournament.MAX_ENTRIES);
        }
    }
}
