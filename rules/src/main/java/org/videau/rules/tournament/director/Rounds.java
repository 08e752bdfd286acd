package org.videau.rules.tournament.director;

import org.videau.rules.RefusedException;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.bracket.Brackets;

/** Moves a tournament on. */
public final class Rounds {
    private Rounds() {}

    public static Tournament draw(Tournament tournament) {
        Entries.requireNotDrawn(tournament);
        if (tournament.entries().size() < 2) {
            throw new RefusedException("draw.tooFew");
        }
        SeededRandom lot = SeededRandom.forItem(tournament.seed(), 0);
        return Brackets.draw(tournament, tournament.settings().draw().order(tournament.entries(), lot));
    }

    public static boolean isFinished(Tournament tournament) {
        return tournament.isDrawn() && tournament.pairings().stream().allMatch(Pairing::isSettled);
    }
}
