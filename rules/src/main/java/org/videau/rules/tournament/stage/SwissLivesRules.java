package org.videau.rules.tournament.stage;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;

/** A Swiss in which so many losses eliminate, until one player is left. */
record SwissLivesRules(Stage.SwissLives stage) implements SwissSystem {

    @Override
    public Settings fit(Settings settings, int players) {
        return settings;
    }

    @Override
    public int score(Tally tally) {
        return -tally.losses();
    }

    /** Those still in come first, and the others by how long they lasted. */
    @Override
    public Comparator<Entry> rank(Tournament tournament) {
        IntFunction<Tally> tallies = Tally.of(tournament);
        Function<Entry, Tally> tally = entry -> tallies.apply(entry.id());
        Predicate<Entry> out = entry -> !entry.isActive() || !hasALife(tally.apply(entry));
        return comparing(out::test)
                .thenComparingInt(entry -> out.test(entry)
                        ? -tally.apply(entry).lastRound()
                        : tally.apply(entry).losses());
    }

    @Override
    public boolean hasRoundsLeft(Tournament tournament) {
        return true;
    }

    /** With the latecomer, two left mean that the event was already won. */
    @Override
    public boolean willPairAgain(Tournament tournament) {
        return stillIn(tournament).size() > 2 || !lastRound(tournament).stream().allMatch(Pairing::isSettled);
    }

    @Override
    public List<Entry> stillIn(Tournament tournament) {
        IntFunction<Tally> tallies = Tally.of(tournament);
        return tournament.activeEntries().stream()
                .filter(entry -> hasALife(tallies.apply(entry.id())))
                .toList();
    }

    @Override
    public boolean isKnockedOut(Tournament tournament, int entry) {
        return !hasALife(Tally.of(tournament).apply(entry));
    }

    /** After a correction, nobody stays paired without a life left. */
    @Override
    public List<Fixture> afterResult(Tournament tournament) {
        Set<Feed> alive = stillIn(tournament).stream()
                .map(entry -> Feed.entry(entry.id()))
                .collect(toSet());
        List<Fixture> changed = new ArrayList<>();
        for (Pairing pairing : lastRound(tournament)) {
            List<Feed> left = Stream.of(pairing.fixture().a(), pairing.fixture().b())
                    .filter(alive::contains)
                    .toList();
            if (pairing.isPlayable() && left.size() < 2) {
                changed.add(pairing.fixture().fedBy(left.isEmpty() ? Feed.NOBODY : left.get(0), Feed.NOBODY));
            }
        }
        return changed;
    }

    private boolean hasALife(Tally tally) {
        return tally.losses() < stage.lives();
    }

    private static List<Pairing> lastRound(Tournament tournament) {
        return tournament.pairings(new Round(Flight.SWISS, tournament.rounds(Flight.SWISS)));
    }
}
