package org.videau.simulator.event;

import static java.util.Comparator.comparingDouble;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.league.Divisions;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Tournament;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.fairness.Estimate;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

/** Who ends above a division's promotion line, over many seasons from where it stands. */
public final class Promotions implements Run.Tally<Promotions> {
    private final Tournament start;
    private final int places;
    private final Map<Integer, Long> promoted = new HashMap<>();
    private long runs;

    private Promotions(Tournament start, int places) {
        this.start = start;
        this.places = places;
    }

    public static Promotions of(Tournament division, int places, Run run) {
        return run.tally(() -> new Promotions(division, places));
    }

    @Override
    public void count(long item, SeededRandom random) {
        // A division that is drawn has drawn its lot for ties too.
        Tournament end =
                EventPlay.toTheEnd(start.isDrawn() ? start : EventPlay.withFreshLot(start, random), random, wave -> {});
        Divisions.table(end).stream()
                .filter(line -> line.entry().isActive())
                .limit(places)
                .forEach(line -> promoted.merge(line.entry().id(), 1L, Long::sum));
        runs++;
    }

    @Override
    public void add(Promotions other) {
        other.promoted.forEach((entry, times) -> promoted.merge(entry, times, Long::sum));
        runs += other.runs;
    }

    public long runs() {
        return runs;
    }

    public Estimate share(int entry) {
        return Estimate.rate((long) promoted.getOrDefault(entry, 0L), runs);
    }

    /** The highest rated of those who have not left. */
    public Entry best() {
        return Collections.max(start.activeEntries(), comparingDouble(Entry::rating));
    }

    public Report report(long seed, Words words) {
        List<Report.Row> rows = start.entries().stream()
                .map(entry -> share(entry.id()).row(words.of("format.player", entry.name(), entry.rating())))
                .toList();
        return new Report(
                words.of("league.title"),
                words.of("league.best", share(best().id()).asShare(words), runs),
                seed,
                true,
                List.of(new Report.Section(
                        words.of("league.chances"), words.of("format.fibs"), Report.Unit.SHARE, rows)));
    }
}
