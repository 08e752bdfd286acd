package org.videau.rules.tournament;

import java.util.Collections;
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
}
