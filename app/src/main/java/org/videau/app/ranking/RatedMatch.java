package org.videau.app.ranking;

import static java.util.Comparator.comparing;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.videau.rules.tournament.Points;

/** A match that was really played: byes and forfeits are not rated. {@code score} has the winner's points first. */
public record RatedMatch(
        long id,
        Instant playedAt,
        long tournament,
        String tournamentName,
        LocalDate tournamentDate,
        boolean standalone,
        long winner,
        long loser,
        int length,
        @Nullable Points score) {

    static final Comparator<RatedMatch> IN_ORDER_PLAYED =
            comparing(RatedMatch::playedAt).thenComparingLong(RatedMatch::id);

    public long opponentOf(long player) {
        return player == winner ? loser : winner;
    }
}
