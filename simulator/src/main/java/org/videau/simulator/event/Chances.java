package org.videau.simulator.event;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.videau.simulator.bulk.Run;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;
import org.videau.rules.tournament.Tournament;

/** Who wins, over many runs of one tournament from where it stands. */
public final class Chances implements Run.Tally<Chances> {
    /** A win is split into whole shares, so that the totals do not depend on the order of adding. */
    private static final long SHARES = 232_792_560;

    private final Tournament start;
    private final Map<Integer, Long> shares = new HashMap<>();
    private long runs;
    private long matches;

    private Chances(Tournament start) {
        this.start = start;
    }

    public static Chances of(Tournament start, Run run) {
        return run.tally(() -> new Chances(start));
    }

    @Override
    public void count(long item, SeededRandom random) {
        Tournament end = EventPlay.toTheEnd(EventPlay.withFreshLot(start, random), random, wave -> {});
        List<Standing> winners = Standings.of(end).stream().takeWhile(standing -> standing.rank() == 1).toList();
        winners.forEach(winner -> shares.merge(winner.entry().id(), SHARES / winners.size(), Long::sum));
        matches += end.pairings().stream().filter(pairing -> pairing.result().isPresent()).count();
        runs++;
    }

    @Override
    public void add(Chances other) {
        other.shares.forEach((entry, share) -> shares.merge(entry, share, Long::sum));
        runs += other.runs;
        matches += other.matches;
    }

    public long runs() {
        return runs;
    }

    /** Joint winners split the win. */
    public double winShare(int entry) {
        return runs == 0 ? 0 : shares.getOrDefault(entry, 0L) / (double) SHARES / runs;
    }

    /** In the whole tournament, byes not counted. */
    public double meanMatches() {
        return runs == 0 ? 0 : (double) matches / runs;
    }
}
