package org.videau.rules.tournament.director;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Slot;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.stage.StageRules;

/** Entering and correcting results. */
public final class Results {
    private static final int MAX_SCORE = 9999;

    private Results() {}

    /** Records a result, or corrects one. Later results stand if their two players still meet there. */
    public static Tournament record(Tournament tournament, int fixture, Outcome outcome) {
        return recordAll(tournament, Map.of(fixture, outcome));
    }

    /** Records the results of matches that do not depend on each other, by fixture. */
    public static Tournament recordAll(Tournament tournament, Map<Integer, Outcome> outcomes) {
        Fixture[] decided = outcomes.entrySet().stream()
                .map(outcome -> decide(tournament, tournament.pairing(outcome.getKey()), outcome.getValue()))
                .toArray(Fixture[]::new);
        return tidy(tournament, tournament.replacing(decided));
    }

    /** Takes a result away, so that the match is to be played again. */
    public static Tournament clear(Tournament tournament, int fixture) {
        Pairing pairing = tournament.pairing(fixture);
        if (pairing.result()
                .filter(result -> result.kind() == Result.Kind.WITHDRAWAL)
                .isPresent()) {
            pairing.entries().stream()
                    .map(tournament::entry)
                    .filter(entry -> !entry.isActive())
                    .findFirst()
                    .ifPresent(absent -> {
                        throw new RefusedException("result.stillWithdrawn", absent.name());
                    });
        }
        return tidy(
                tournament,
                tournament.replacing(tournament.pairing(fixture).fixture().with(null)));
    }

    /** The other matches that a change to {@code fixture} took a result from, as they were before it. */
    public static List<Pairing> reopened(Tournament before, Tournament after, int fixture) {
        return lostSince(before, after).stream()
                .filter(pairing -> pairing.id() != fixture)
                .toList();
    }

    static List<Pairing> lostSince(Tournament before, Tournament after) {
        return before.pairings().stream()
                .filter(pairing -> pairing.state() == Pairing.State.DONE)
                .filter(pairing -> pairing.id() > after.pairings().size()
                        || !pairing.result().equals(after.pairing(pairing.id()).result()))
                .toList();
    }

    static boolean wasPlayed(Pairing pairing) {
        return pairing.result()
                .filter(result -> result.kind() == Result.Kind.PLAYED)
                .isPresent();
    }

    /** After a correction, a head start does not pass to another player. */
    private static Tournament tidy(Tournament before, Tournament after) {
        List<Fixture> changed = new ArrayList<>();
        for (Pairing pairing : after.pairings()) {
            if (!pairing.fixture().headStart().equals(Points.NONE)
                    && !pairing.entries().equals(before.pairing(pairing.id()).entries())) {
                changed.add(pairing.fixture().startingAt(Points.NONE));
            }
        }
        changed.addAll(StageRules.of(after).afterResult(after));
        return changed.isEmpty() ? after : after.replacing(changed.toArray(Fixture[]::new));
    }

    private static Fixture decide(Tournament tournament, Pairing pairing, Outcome outcome) {
        if (!(pairing.a() instanceof Slot.Filled a && pairing.b() instanceof Slot.Filled b)) {
            throw new RefusedException("result.notReady");
        }
        if (!pairing.involves(outcome.winner())
                && !mayEndWithoutAWinner(tournament.settings(), pairing.flight(), outcome)) {
            throw new RefusedException(
                    "result.notAPlayer",
                    tournament.entry(a.entry()).name(),
                    tournament.entry(b.entry()).name());
        }
        if (pairing.result()
                        .filter(result -> result.winner() != outcome.winner())
                        .isPresent()
                && pairing.flight().isBracket()
                && outcome.winner() != Result.NOBODY) {
            Entry winner = tournament.entry(outcome.winner());
            if (!winner.isActive() && Entries.hasOtherActiveEntry(tournament, winner)) {
                throw new RefusedException("result.boughtBackIn", winner.name());
            }
        }
        int length = tournament.length(pairing);
        Points score = outcome.score();
        if (score != null && outcome.winner() != Result.NOBODY) {
            if (outcome.forfeit()) {
                throw new RefusedException("result.forfeitScore");
            }
            checkScore(tournament, pairing, score, tournament.entry(outcome.winner()));
        }
        Result.Kind kind = outcome.forfeit() ? Result.Kind.FORFEIT : Result.Kind.PLAYED;
        return pairing.fixture().with(new Result(a.entry(), b.entry(), outcome.winner(), kind, score, length));
    }

    private static boolean mayEndWithoutAWinner(Settings settings, Flight flight, Outcome outcome) {
        Points score = outcome.score();
        return outcome.equals(Outcome.doubleForfeit())
                || (outcome.equals(Outcome.unplayed()) && flight == Flight.GROUP)
                || (score != null
                        && score.a() >= 0
                        && outcome.equals(Outcome.draw(score.a()))
                        && settings.allowsADrawIn(flight));
    }

    /** The winner may pass the length: 9-4 is a result of a 7-point match. A score between teams counts boards. */
    private static void checkScore(Tournament tournament, Pairing pairing, Points score, Entry winner) {
        int length = tournament.length(pairing);
        Points winnerFirst = pairing.a().holds(winner.id()) ? score : score.swapped();
        Points headStart = pairing.fixture().headStart();
        if (Math.min(score.a(), score.b()) < 0 || Math.max(score.a(), score.b()) > MAX_SCORE) {
            throw new RefusedException("result.scoreRange", MAX_SCORE);
        }
        if (winnerFirst.a() <= winnerFirst.b()) {
            throw new RefusedException("result.contradictsWinner", score, winner.name());
        }
        if (!tournament.settings().isForTeams() && (winnerFirst.a() < length || winnerFirst.b() >= length)) {
            throw new RefusedException("result.contradictsLength", winnerFirst, length);
        }
        if (!tournament.settings().isForTeams() && !score.isWithinReach(length)) {
            throw new RefusedException("result.outOfReach", winnerFirst, length, Points.mostIn(length));
        }
        if (score.a() < headStart.a() || score.b() < headStart.b()) {
            throw new RefusedException("result.belowHeadStart", score, headStart);
        }
    }
}
