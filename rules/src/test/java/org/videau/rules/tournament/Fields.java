package org.videau.rules.tournament;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;

/** Tournaments in one line. Entry n is named Pn, and a smaller number has the better rating. */
public final class Fields {
    private Fields() {}

    public static Entrant entrant(int number) {
        return new Entrant(number, "P" + number, "Club " + number % 4, 2000 - number);
    }

    public static Tournament entered(int players, Settings settings, long seed) {
        return Entries.enter(
                Tournament.create(settings, seed),
                IntStream.rangeClosed(1, players).mapToObj(Fields::entrant).toList());
    }

    public static Tournament seeded(int players, Stage... stages) {
        return Rounds.draw(
                entered(players, Settings.of(7, stages).with(new DrawRules(DrawRules.Seeding.RATING, false)), 1));
    }

    /** Plays every match that is or becomes ready, the smaller number winning. */
    public static Tournament favouritesWin(Tournament start) {
        Tournament tournament = start;
        while (!tournament.ready().isEmpty()) {
            Pairing next = tournament.ready().get(0);
            tournament = Results.record(tournament, next.id(), Outcome.win(Collections.min(next.entries())));
        }
        return tournament;
    }

    public static Tournament win(Tournament tournament, int winner, int loser) {
        return Results.record(tournament, between(tournament, winner, loser).id(), Outcome.win(winner));
    }

    /** Their first match that has no result. */
    private static Pairing between(Tournament tournament, int one, int other) {
        return tournament.pairings().stream()
                .filter(pairing -> pairing.isPlayable() && pairing.involves(one) && pairing.involves(other))
                .findFirst()
                .orElseThrow();
    }

    public static List<List<Integer>> ready(Tournament tournament) {
        return tournament.ready().stream().map(Pairing::entries).toList();
    }

    public static Tournament late(Tournament tournament, int number) {
        return Entries.enter(tournament, List.of(entrant(number)));
    }
}
