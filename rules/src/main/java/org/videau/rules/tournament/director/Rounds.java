package org.videau.rules.tournament.director;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.stage.StageRules;

/** Moves a tournament on: the draw, each Swiss round, any play-off, and the cut. */
public final class Rounds {

    /** What a tournament needs next. */
    public enum Step {
        DRAW,
        /** Matches are waiting for their results. */
        RESULTS,
        SWISS_ROUND,
        PLAY_OFF,
        CUT,
        FINISHED
    }

    private Rounds() {}

    public static Step next(Tournament tournament) {
        if (!tournament.isDrawn()) {
            return Step.DRAW;
        }
        if (!tournament.pairings().stream().allMatch(Pairing::isSettled)) {
            return Step.RESULTS;
        }
        StageRules rules = StageRules.of(tournament);
        List<Entry> left = tournament.settings().hasCut() ? tournament.activeEntries() : rules.stillIn(tournament);
        if (tournament.rounds(Flight.MAIN) > 0 || left.size() < 2) {
            return Step.FINISHED;
        }
        if (rules.hasRoundsLeft(tournament)) {
            return Step.SWISS_ROUND;
        }
        if (!Qualification.playOffs(tournament).isEmpty()) {
            return Step.PLAY_OFF;
        }
        return tournament.settings().hasCut() ? Step.CUT : Step.FINISHED;
    }

    public static boolean isFinished(Tournament tournament) {
        return next(tournament) == Step.FINISHED;
    }

    /** Takes the next step. When only kept places hold up a bracket, that is to give them up. */
    public static Tournament advance(Tournament tournament) {
        return switch (next(tournament)) {
            case DRAW -> draw(tournament);
            case SWISS_ROUND -> StageRules.of(tournament).draw(tournament);
            case PLAY_OFF -> Qualification.playOff(tournament);
            case CUT -> Qualification.cut(tournament);
            case RESULTS -> {
                if (tournament.keptPlaces() == 0 || !tournament.ready().isEmpty()) {
                    throw new RefusedException("round.unfinished");
                }
                yield closeReEntry(tournament);
            }

            case FINISHED -> throw new RefusedException("round.noMore");
        };
    }

    /** Takes the step that was due in {@code seen}. If it has been taken since, asking again changes nothing. */
    public static Tournament advanceFrom(Tournament tournament, Tournament seen) {
        return tournament.pairings().size() > seen.pairings().size() ? tournament : advance(tournament);
    }

    /** Takes the steps that the settings leave to the program. One that is refused waits for the director. */
    public static Tournament advanceAutomatically(Tournament tournament) {
        if (!tournament.settings().automaticRounds()
                || EnumSet.of(Step.DRAW, Step.RESULTS, Step.FINISHED).contains(next(tournament))) {
            return tournament;
        }
        try {
            return advanceAutomatically(advance(tournament));
        } catch (RefusedException needsTheDirector) {
            return tournament;
        }
    }

    /** The entries that a cut, or a replacement, has just put through by lot. Keep the answer: later changes hide it. */
    public static Set<Integer> throughByLot(Tournament before, Tournament after) {
        return Qualification.throughByLot(before, after);
    }

    /** The kept places that nobody has taken become byes. */
    public static Tournament closeReEntry(Tournament tournament) {
        return tournament.withFixtures(
                tournament.fixtures().stream().map(Fixture::withoutKeptPlaces).toList());
    }

    public static Tournament draw(Tournament entered) {
        return draw(entered, 0);
    }

    /** An event that starts with a bracket keeps that many places for re-entries and latecomers. Others take them in anyway. */
    public static Tournament draw(Tournament entered, int keptPlaces) {
        Entries.requireNotDrawn(entered);
        if (keptPlaces < 0
                || keptPlaces > Tournament.MAX_ENTRIES - entered.entries().size()) {
            throw new RefusedException("entry.tooMany", Tournament.MAX_ENTRIES);
        }
        if (entered.entries().size() < 2) {
            throw new RefusedException("draw.tooFew");
        }
        Tournament fitted = entered.with(
                StageRules.of(entered).fit(entered.settings(), entered.entries().size()));
        return StageRules.of(fitted).draw(fitted, keptPlaces);
    }

    /** Takes back the Swiss rounds, play-offs and cut that had to wait for that match. Refused if any of them has been played. */
    public static Tournament withoutWhatFollows(Tournament tournament, Pairing match) {
        Predicate<Pairing> follows = other -> other.id() > match.id()
                && !match.flight().isBracket()
                && (other.flight() != match.flight()
                        || (match.flight() != Flight.GROUP
                                && other.round().number() > match.round().number()));
        List<Fixture> kept = tournament.pairings().stream()
                .takeWhile(follows.negate())
                .map(Pairing::fixture)
                .toList();
        if (tournament.pairings().stream().skip(kept.size()).anyMatch(Results::wasPlayed)) {
            throw new RefusedException("draw.hasResults");
        }
        return tournament.withFixtures(kept);
    }

    /** Takes back a draw that has no played result. The next one will be a new lot. */
    public static Tournament cancelDraw(Tournament tournament, long newSeed) {
        if (tournament.pairings().stream().anyMatch(Results::wasPlayed)) {
            throw new RefusedException("draw.hasResults");
        }
        return new Tournament(tournament.settings(), newSeed, tournament.activeEntries(), List.of());
    }
}
