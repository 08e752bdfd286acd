package org.videau.simulator.event;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.rating.Rating;
import org.videau.rules.team.LineUps;
import org.videau.rules.team.Meeting;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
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
                    outcomes.put(pairing.id(), outcome(tournament, pairing, random));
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

    /** Where scores count, the loser's is as likely to be any that it could be. */
    private static Outcome outcome(Tournament tournament, Pairing pairing, SeededRandom random) {
        if (tournament.settings().isForTeams()) {
            return meet(tournament, pairing, random);
        }
        int winner = winner(tournament, pairing, random);
        if (!tournament.settings().points().byDifference()) {
            return Outcome.win(winner);
        }
        boolean firstWins = pairing.a().holds(winner);
        int length = tournament.length(pairing);
        int least = firstWins
                ? pairing.fixture().headStart().b()
                : pairing.fixture().headStart().a();
        Points score = new Points(length, least + random.below(length - least));
        return Outcome.win(winner, firstWins ? score : score.swapped());
    }

    /** Board by board, with the usual line-ups. Each player has their team's rating. */
    private static Outcome meet(Tournament event, Pairing pairing, SeededRandom random) {
        Entry a = event.entry(pairing.entries().get(0));
        Entry b = event.entry(pairing.entries().get(1));
        Meeting meeting = Meeting.open(
                event, pairing, LineUps.NONE, person -> new Entrant(person, "", "", (a.has(person) ? a : b).rating()));
        while (meeting.outcome(pairing).isEmpty()) {
            meeting = new Meeting(toTheEnd(meeting.boards(), random, wave -> {})).withDeciderIfTied();
        }
        return meeting.outcome(pairing).orElseThrow();
    }
}
