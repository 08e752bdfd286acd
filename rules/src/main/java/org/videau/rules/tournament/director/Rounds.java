package org.videau.rules.tournament.director;

import java.util.EnumSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.videau.rules.RefusedException;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.DrawRules;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.bracket.Brackets;
import org.videau.rules.tournament.bracket.Separation;
import org.videau.rules.tournament.roundrobin.Groups;
import org.videau.rules.tournament.swiss.SwissRound;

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
        if (tournament.rounds(Flight.MAIN) > 0 || SwissRound.stillIn(tournament).size() < 2) {
            return Step.FINISHED;
        }
        if (hasSwissRoundsLeft(tournament)) {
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

    /** Takes the next step. */
    public static Tournament advance(Tournament tournament) {
        return switch (next(tournament)) {
            case DRAW -> draw(tournament);
            case SWISS_ROUND -> SwissRound.pair(tournament);
            case PLAY_OFF -> Qualification.playOff(tournament);
            case CUT -> Qualification.cut(tournament);
            case RESULTS -> throw new RefusedException("round.unfinished");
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
            return advance(tournament);
        } catch (RefusedException needsTheDirector) {
            return tournament;
        }
    }

    public static Tournament draw(Tournament entered) {
        Entries.requireNotDrawn(entered);
        if (entered.entries().size() < 2) {
            throw new RefusedException("draw.tooFew");
        }
        Tournament tournament =
                entered.with(FieldFit.of(entered.settings(), entered.entries().size()));
        Stage first = tournament.settings().firstStage();
        if (first instanceof Stage.RoundRobin groups) {
            return Groups.draw(tournament, groups);
        }
        return first instanceof Stage.Bracket
                ? Brackets.draw(tournament, seeds(tournament), List.of())
                : SwissRound.pair(tournament);
    }

    /** Takes back a draw that has no played result. The next one will be a new lot. */
    public static Tournament cancelDraw(Tournament tournament, long newSeed) {
        if (tournament.pairings().stream().anyMatch(Results::wasPlayed)) {
            throw new RefusedException("draw.hasResults");
        }
        return new Tournament(tournament.settings(), newSeed, tournament.activeEntries(), List.of());
    }

    static boolean hasSwissRoundsLeft(Tournament tournament) {
        Stage first = tournament.settings().firstStage();
        return first instanceof Stage.SwissLives
                || (first instanceof Stage.Swiss swiss && tournament.rounds(Flight.SWISS) < swiss.rounds());
    }

    /** To keep clubs apart, rated seeds move only among 3-4, 5-8 and so on, and seeds given by hand do not move. */
    private static List<Entry> seeds(Tournament tournament) {
        DrawRules rules = tournament.settings().draw();
        SeededRandom lot = tournament.lot();
        List<Entry> order = rules.order(tournament.entries(), lot);
        IntUnaryOperator tier = seed -> switch (rules.seeding()) {
            case RANDOM -> 0;
            case RATING -> Integer.highestOneBit(seed);
            case BY_HAND -> order.get(seed).seed() == 0 ? -1 : seed;
        };
        return rules.clubsApart() ? Separation.of(order, tier, entry -> Names.fold(entry.club()), lot) : order;
    }
}
