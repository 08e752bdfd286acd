package org.videau.app.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.videau.app.event.MatchRef;
import org.videau.app.event.Part;
import org.videau.rules.board.Side;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.Snapshot;
import org.videau.rules.tournament.Tournament;

/** A game as it is stored, without its actions. {@code start} is a position that it was set up from,
 * {@code seats} has White's first, and {@code rollsBefore} counts the rolls that came from an earlier seed. */
record GameRow(
        String id,
        MatchOptions options,
        @Nullable Snapshot start,
        LiveGame.Status status,
        String seed,
        int rollsBefore,
        @Nullable Side thrown,
        @Nullable MatchRef fixture,
        List<GameSeat> seats) {

    GameRow seating(List<GameSeat> next) {
        return new GameRow(id, options, start, status, seed, rollsBefore, thrown, fixture, next);
    }

    /** Only for a tournament game. */
    Part part() {
        return requireNonNull(fixture).part();
    }

    /** Only for a tournament game. */
    int fixtureNumber() {
        return requireNonNull(fixture).fixture();
    }

    boolean isBetweenThePlayersOf(Tournament tournament) {
        return tournament
                .pairing(fixtureNumber())
                .entries()
                .equals(seats.stream().map(GameSeat::entry).toList());
    }
}
