package org.videau.app.ranking;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.videau.rules.tournament.Points;

/** A match that was really played: byes and forfeits are not rated. {@code score} has the winner's points first. */
public record RatedMatch(
        long id,
        Instant playedAt,
        long tournament,
        String tournamentName,
        long winner,
        long loser,
        int length,
        @Nullable Points score) {

    public long opponentOf(long player) {
        return player == winner ? loser : winner;
    }
}
