package org.videau.rules.tournament.stage;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;

/** A Swiss that each player leaves once they have the wins that qualify, or can no longer reach them. A bye is a win. */
record SwissToWinsRules(Stage.Swiss stage, int wins) implements SwissSystem {
    /** Automatically, as many losses end it as wins do. */
    @Override
    public Settings fit(Settings settings, int players) {
        return stage.rounds() == Stage.AUTOMATIC
                ? settings.withStages(
                        List.of(new Stage.Swiss(2 * wins - 1), settings.stages().get(1)))
                : settings;
    }

    @Override
    public int score(Tally tally) {
        return tally.winsAndByes();
    }

    @Override
    public Comparator<Entry> rank(Tournament tournament) {
        IntFunction<Tally> tallies = Tally.of(tournament);
        return comparing(
                entry -> tallies.apply(entry.id()),
                comparingInt((Tally tally) -> -score(tally))
                        .thenComparingInt(tally -> score(tally) >= wins ? tally.losses() : 0));
    }

    /** A round that is missed counts against a player as a loss does, or a latecomer would end up alone among byes. */
    @Override
    public List<Entry> stillIn(Tournament tournament) {
        IntFunction<Tally> tallies = Tally.of(tournament);
        Set<Integer> playing = tournament.pairings(Flight.SWISS).stream()
                .filter(Pairing::isPlayable)
                .flatMap(pairing -> pairing.entries().stream())
                .collect(toSet());
        int left = stage.rounds() - tournament.rounds(Flight.SWISS);
        return tournament.activeEntries().stream()
                .filter(entry -> {
                    int missing = wins - score(tallies.apply(entry.id()));
                    return missing > 0 && missing <= left + (playing.contains(entry.id()) ? 1 : 0);
                })
                .toList();
    }

    @Override
    public boolean hasRoundsLeft(Tournament tournament) {
        return tournament.rounds(Flight.MAIN) == 0
                && tournament.rounds(Flight.SWISS) < stage.rounds()
                && !stillIn(tournament).isEmpty();
    }

    /** Too late to qualify, they may still join those who did not. */
    @Override
    public boolean willPairAgain(Tournament tournament) {
        return stage.rounds() - tournament.rounds(Flight.SWISS) >= wins
                || tournament.settings().cut().restToConsolation();
    }

    @Override
    public boolean givesALoneBye(Tournament tournament) {
        return stillIn(tournament).size() == 1;
    }

    @Override
    public List<Round> plannedRounds() {
        return new SwissRules(stage).plannedRounds();
    }

    @Override
    public boolean canBecome(Stage next, Tournament tournament) {
        return new SwissRules(stage).canBecome(next, tournament);
    }
}
