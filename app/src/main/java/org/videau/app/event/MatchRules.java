package org.videau.app.event;

import org.jspecify.annotations.Nullable;
import org.videau.app.people.ClubService;
import org.videau.rules.game.Opening;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.rules.match.TimeControl;
import org.videau.rules.tournament.Points;

/** The options that a tournament sets for all its matches. The length and the starting score come from each match. */
public record MatchRules(
        Opening opening,
        boolean cube,
        int cubeLimit,
        boolean crawford,
        boolean gammons,
        @Nullable TimeControl clock) {
    public static final MatchRules FRENCH_TEXT = new MatchRules(Opening.FRESH, true, 0, true, true, null);
    public static final MatchRules FEDERATION = new MatchRules(Opening.STANDARD, true, 0, true, true, null);

    public MatchRules {
        // Refuses what makes no sense now, and not when the first match starts.
        MatchOptions.match(MatchOptions.DEFAULT_LENGTH)
                .cube(cube)
                .cubeLimit(cubeLimit)
                .crawford(crawford)
                .build();
    }

    /** With the club's opening, if it has said which. */
    public MatchRules in(ClubService club) {
        return new MatchRules(club.opening().orElse(opening), cube, cubeLimit, crawford, gammons, clock);
    }

    /** The fixture's first slot is White. */
    public MatchOptions options(int length, Points headStart) {
        return MatchOptions.match(length)
                .opening(opening)
                .cube(cube)
                .cubeLimit(cubeLimit)
                .crawford(crawford)
                .gammons(gammons)
                .clock(clock)
                .startingScore(new Score(headStart.a(), headStart.b()))
                .build();
    }
}
