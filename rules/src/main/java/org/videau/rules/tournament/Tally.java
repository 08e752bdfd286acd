package org.videau.rules.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** One entry's record in the groups or the Swiss. A win is a point, and so is a Swiss bye. */
public final class Tally {
    private final List<Result> results = new ArrayList<>();
    private final List<Integer> opponents = new ArrayList<>();
    private int group;
    private int wins;
    private int byes;
    private int lastRound;

    private Tally() {}

    /** Every entry's tally. The matches of an annulled entry count for nobody. */
    public static IntFunction<Tally> of(Tournament tournament) {
        List<Entry> entries = tournament.entries();
        Tally[] tallies = new Tally
                [entries.isEmpty() ? 0 : entries.get(entries.size() - 1).id() + 1];
        Arrays.setAll(tallies, entry -> new Tally());
        for (Pairing pairing : tournament.pairings()) {
            if (pairing.flight() == Flight.GROUP || pairing.flight() == Flight.SWISS) {
                if (pairing.a() instanceof Slot.Filled a) {
                    tallies[a.entry()].add(tournament, pairing, a.entry(), pairing.b());
                }
                if (pairing.b() instanceof Slot.Filled b) {
                    tallies[b.entry()].add(tournament, pairing, b.entry(), pairing.a());
                }
            }
        }
        return entry -> tallies[entry];
    }

    private void add(Tournament tournament, Pairing pairing, int entry, Slot other) {
        group = pairing.fixture().group();
        lastRound = pairing.round().number();
        if (!(other instanceof Slot.Filled opponent)) {
            byes += pairing.flight() == Flight.SWISS ? 1 : 0;
            return;
        }
        opponents.add(opponent.entry());
        Result result = pairing.fixture().result();
        if (result != null
                && tournament.entry(entry).status() != Entry.Status.ANNULLED
                && tournament.entry(opponent.entry()).status() != Entry.Status.ANNULLED) {
            results.add(result);
            wins += result.winner() == entry ? 1 : 0;
        }
    }

    /** The round-robin group, or 0. */
    public int group() {
        return group;
    }

    public List<Result> results() {
        return Collections.unmodifiableList(results);
    }

    /** Whether the two have been paired, played or not. */
    public boolean hasMet(int entry) {
        return opponents.contains(entry);
    }

    public int wins() {
        return wins;
    }

    public int losses() {
        return results.size() - wins;
    }

    public int byes() {
        return byes;
    }

    public int points() {
        return wins + byes;
    }

    public int lastRound() {
        return lastRound;
    }
}
