package org.videau.rules.tournament.director;

import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.bracket.Brackets;
import org.videau.rules.tournament.stage.StageRules;

/** Changing a tournament's settings. Before the draw anything can change; after it, whatever disturbs no played match. */
public final class Setup {
    private Setup() {}

    /** Rounds that have started keep their length, whatever the new settings say. */
    public static Tournament change(Tournament tournament, Settings asked) {
        if (!tournament.isDrawn()) {
            return tournament.with(asked);
        }
        Settings old = tournament.settings();
        boolean sameShape = asked.stages().equals(old.stages()) && asked.cut().equals(old.cut());
        Settings next = sameShape
                ? asked
                : StageRules.of(asked).fit(asked, tournament.entries().size());
        requireSameStart(tournament, next);
        if (tournament.rounds(Flight.MAIN) == 0 || next.bracket().equals(old.bracket())) {
            return keepingStartedRounds(tournament, tournament.with(next));
        }
        Tournament rewired = Brackets.rewire(tournament.with(next));
        if ((old.hasCut() && old.cut().restToConsolation())
                || Results.lostSince(tournament, rewired).stream().anyMatch(Results::wasPlayed)) {
            throw new RefusedException("setup.flightStarted");
        }
        return keepingStartedRounds(tournament, rewired);
    }

    public static Tournament length(Tournament tournament, Round round, int points) {
        if (hasStarted(tournament, round)) {
            throw new RefusedException("setup.roundStarted");
        }
        return tournament.with(
                tournament.settings().with(tournament.settings().lengths().with(round, points)));
    }

    public static boolean hasStarted(Tournament tournament, Round round) {
        return tournament.pairings(round).stream().anyMatch(Results::wasPlayed);
    }

    private static Tournament keepingStartedRounds(Tournament old, Tournament changed) {
        Lengths lengths = changed.settings().lengths();
        for (Round round : old.pairings().stream()
                .filter(Results::wasPlayed)
                .map(Pairing::round)
                .distinct()
                .toList()) {
            lengths = changed.length(round) == old.length(round) ? lengths : lengths.with(round, old.length(round));
        }
        return changed.with(changed.settings().with(lengths));
    }

    private static void requireSameStart(Tournament tournament, Settings next) {
        Settings old = tournament.settings();

        boolean bracketDrawn = tournament.rounds(Flight.MAIN) > 0;
        boolean sameFirstStage = StageRules.of(tournament).canBecome(next.firstStage(), tournament);
        boolean sameCut = !bracketDrawn
                || (next.hasCut() == old.hasCut()
                        && (!old.hasCut() || next.cut().equals(old.cut())));
        // Players leave a Swiss by that number, and cannot be called back to rounds that are past.
        boolean sameWins = next.cut().wins() == old.cut().wins() || tournament.rounds(Flight.SWISS) == 1;
        if (!sameFirstStage
                || !sameCut
                || !sameWins
                || next.teams().boards() != old.teams().boards()) {
            throw new RefusedException("setup.drawnAlready");
        }
    }
}
