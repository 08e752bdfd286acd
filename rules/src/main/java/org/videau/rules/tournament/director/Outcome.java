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

    /** Whether recording this would add nothing to the result. */
    public boolean repeats(Result result) {
        return winner == result.winner()
                && forfeit == (result.kind() != Result.Kind.PLAYED)
                && (score == null || score.equals(result.score()));
    }
}
