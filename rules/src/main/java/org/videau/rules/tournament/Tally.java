package org.videau.rules.tournament;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/** One entry's record in the groups or the Swiss. A Swiss bye is worth a win. */
public final class Tally {
    private final List<Result> results = new ArrayList<>();
    private final List<Integer> opponents = new ArrayList<>();
    private int group;
    private int wins;
    private int draws;
    private int byes;
    private int points;
    private int scored;
    private int conceded;
    private int lastRound;

    private Tally() {}

    /** Every entry's tally. The matches of an annulled entry, and those left unplayed, count for nobody. */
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
            if (pairing.flight() == Flight.SWISS) {
                byes++;
                points += tournament.settings().points().win();
                scored += tournament.settings().teams().boards();
            }
            return;
        }
        opponents.add(opponent.entry());
        Result result = pairing.fixture().result();
        if (result != null
                && !result.isUnplayed()
                && tournament.entry(entry).status() != Entry.Status.ANNULLED
                && tournament.entry(opponent.entry()).status() != Entry.Status.ANNULLED) {
            results.add(result);
            wins += result.winner() == entry ? 1 : 0;
            draws += result.isDraw() ? 1 : 0;
            points += tournament.settings().points().of(result, entry);
            scored += scoreOf(entry, result, tournament.settings());
            conceded += scoreOf(opponent.entry(), result, tournament.settings());
        }
    }

    private static int scoreOf(int entry, Result result, Settings settings) {
        Points score = result.score();
        if (score == null) {
            boolean wonByForfeit = result.kind() != Result.Kind.PLAYED && result.winner() == entry;
            return !wonByForfeit ? 0 : settings.isForTeams() ? settings.teams().boards() : result.length();
        }
        int own = result.a() == entry ? score.a() : score.b();
        return settings.isForTeams() ? own : Math.min(own, result.length());
    }

    /** Best first: by points, then by boards won or, where that is chosen, by the difference of scores. */
    public static Comparator<Entry> order(Tournament tournament) {
        IntFunction<Tally> tallies = of(tournament);
        Settings settings = tournament.settings();
        Comparator<Tally> worstFirst = comparingInt(Tally::points)
                .thenComparingInt(tally -> settings.isForTeams()
                        ? tally.scored
                        : settings.points().byDifference() ? tally.scored - tally.conceded : 0);
        return comparing(entry -> tallies.apply(entry.id()), worstFirst.reversed());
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

    public int winsAndByes() {
        return wins + byes;
    }

    public int losses() {
        return results.size() - wins - draws;
    }

    public int draws() {
        return draws;
    }

    /** Boards for a team. A score is cut to the length, a win by forfeit takes everything, and a result without a score adds nothing. */
    public int scored() {
        return scored;
    }

    public int conceded() {
        return conceded;
    }

    public int byes() {
        return byes;
    }

    public int points() {
        return points;
    }

    public int lastRound() {
        return lastRound;
    }
}
