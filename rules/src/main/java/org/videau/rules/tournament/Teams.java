package org.videau.rules.tournament;

import org.videau.rules.RefusedException;

/**
 * How teams meet.
 *
 * @param boards the matches of a meeting, or 0 for an event that is not for teams
 * @param lineUpsAsked whether a meeting waits for both line-ups, or else starts with the first members of each squad
 */
public record Teams(int boards, boolean lineUpsAsked) {
    public static final int USUAL_BOARDS = 3;
    public static final int MOST_BOARDS = 12;
    public static final Teams NONE = new Teams(0, false);

    public Teams {
        if (boards < 0 || boards > MOST_BOARDS) {
            throw new RefusedException("team.boardRange", MOST_BOARDS);
        }
    }
}
