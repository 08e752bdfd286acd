package org.videau.rules.tournament.director;

import org.jspecify.annotations.Nullable;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Result;

/**
 * What is reported of a match.
 *
 * @param winner an entry, or {@link Result#NOBODY} for a double forfeit
 */
public record Outcome(int winner, boolean forfeit, @Nullable Points score) {

    public static Outcome win(int winner) {
        return new Outcome(winner, false, null);
    }

    public static Outcome win(int winner, @Nullable Points score) {
        return new Outcome(winner, false, score);
    }

    public static Outcome walkover(int winner) {
        return new Outcome(winner, true, null);
    }

    public static Outcome doubleForfeit() {
        return walkover(Result.NOBODY);
    }

    public static Outcome draw(int boardsEach) {
        return new Outcome(Result.NOBODY, false, new Points(boardsEach, boardsEach));
    }

    /** For a match of a group that will never be played, and counts for nobody. */
    public static Outcome unplayed() {
        return new Outcome(Result.NOBODY, true, Points.NONE);
    }

    /** Whether recording this would add nothing to the result. */
    public boolean repeats(Result result) {
        return winner == result.winner()
                && forfeit == (result.kind() != Result.Kind.PLAYED)
                && (score == null ? !result.isUnplayed() : score.equals(result.score()));
    }
}
