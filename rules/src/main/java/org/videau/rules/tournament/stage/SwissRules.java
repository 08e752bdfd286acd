package org.videau.rules.tournament.stage;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;

/** A Swiss over a set number of rounds. */
record SwissRules(Stage.Swiss stage) implements SwissSystem {

    /** Automatically, enough rounds to leave at most one player unbeaten, and a power of two up to a third of the field through. */
    @Override
    public Settings fit(Settings settings, int players) {
        // An odd field has the bye as one more opponent.
        int most = players - 1 + players % 2;
        if (stage.rounds() > most) {
            throw new RefusedException("stage.tooManyRounds", stage.rounds(), players, most);
        }
        int rounds = stage.rounds() == Stage.AUTOMATIC
                ? Integer.SIZE - Integer.numberOfLeadingZeros(players - 1)
                : stage.rounds();
        return Qualifiers.fit(
                settings, new Stage.Swiss(rounds), players, 1, Math.max(2, Integer.highestOneBit(players / 3)));
    }

    @Override
    public int score(Tally tally) {
        return tally.points();
    }

    @Override
    public Comparator<Entry> rank(Tournament tournament) {
        return Tally.order(tournament);
    }

    @Override
    public boolean hasRoundsLeft(Tournament tournament) {
        return tournament.rounds(Flight.SWISS) < stage.rounds();
    }

    @Override
    public boolean willPairAgain(Tournament tournament) {
        return hasRoundsLeft(tournament);
    }

    @Override
    public List<Round> plannedRounds() {
        return IntStream.rangeClosed(1, stage.rounds())
                .mapToObj(number -> new Round(Flight.SWISS, number))
                .toList();
    }

    /** Until the cut, rounds can be added, and dropped if they have not been paired. */
    @Override
    public boolean canBecome(Stage next, Tournament tournament) {
        return next.equals(stage)
                || (next instanceof Stage.Swiss swiss
                        && tournament.rounds(Flight.MAIN) == 0
                        && swiss.rounds() >= tournament.rounds(Flight.SWISS));
    }
}
