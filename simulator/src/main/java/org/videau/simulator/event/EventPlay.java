package org.videau.simulator.event;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.rating.Rating;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;

/** Plays a tournament to its end. */
public final class EventPlay {
    private EventPlay() {}

    /** One wave at a time: every match that is ready is played, and then whatever that makes ready. */
    public static Tournament toTheEnd(Tournament start, SeededRandom random, Consumer<Tournament> afterEachWave) {
        Tournament tournament = start;
        while (true) {
            List<Pairing> ready = tournament.ready();
            if (!ready.isEmpty()) {
                Map<Integer, Outcome> outcomes = new HashMap<>();
                for (Pairing pairing : ready) {
                    outcomes.put(pairing.id(), Outcome.win(winner(tournament, pairing, random)));
                }
                tournament = Results.recordAll(tournament, outcomes);
            } else if (Rounds.isFinished(tournament)) {
                return tournament;
            } else {
                tournament = Rounds.advance(tournament);
            }
            afterEachWave.accept(tournament);
        }
    }

    /** The same facts with a lot of its own, so that whatever is still to be drawn differs from run to run. */
    static Tournament withFreshLot(Tournament tournament, SeededRandom random) {
        return new Tournament(
                tournament.settings(), random.below(Integer.MAX_VALUE), tournament.entries(), tournament.fixtures());
    }

    static int winner(Tournament tournament, Pairing pairing, SeededRandom random) {
        Entry a = tournament.entry(pairing.a().occupant().orElseThrow());
        Entry b = tournament.entry(pairing.b().occupant().orElseThrow());
        return random.chance(Rating.winChance(a.rating(), b.rating(), tournament.length(pairing))) ? a.id() : b.id();
    }
}
