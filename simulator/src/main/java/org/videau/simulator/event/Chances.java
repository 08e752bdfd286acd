package org.videau.simulator.event;

import java.util.List;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Tournament;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.fairness.Estimate;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

/** Who wins, over many runs of one tournament from where it stands. */
public final class Chances implements Run.Tally<Chances> {
    private final Tournament start;
    private final WinShares shares = new WinShares();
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
        shares.count(WinShares.winners(end), entry -> entry);
        matches += end.pairings().stream()
                .filter(pairing -> pairing.result().isPresent())
                .count();
        runs++;
    }

    @Override
    public void add(Chances other) {
        shares.add(other.shares);
        runs += other.runs;
        matches += other.matches;
    }

    public long runs() {
        return runs;
    }

    /** Joint winners split the win. */
    public Estimate winShare(int entry) {
        return shares.rate(entry, runs);
    }

    /** In the whole tournament, byes not counted. */
    public double meanMatches() {
        return runs == 0 ? 0 : (double) matches / runs;
    }

    /** The players in order of rating, as they were entered. */
    public Report report(long seed, Words words) {
        List<Report.Row> rows = start.entries().stream()
                .map(entry -> winShare(entry.id()).row(words.of("format.player", entry.name(), entry.rating())))
                .toList();
        return new Report(
                Format.of(start.settings()).label().in(words.locale()),
                words.of("format.runs", runs, meanMatches()),
                seed,
                true,
                List.of(new Report.Section(
                        words.of("format.chances"), words.of("format.fibs"), Report.Unit.SHARE, rows)));
    }
}
