package org.videau.simulator.event;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.schedule.Programme;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.fairness.Estimate;

/** A programme played many times, to see when its events end. */
public final class ProgrammeStudy implements Run.Tally<ProgrammeStudy> {
    private final Programme programme;
    private final Instant start;
    private final List<Durations> ends;
    private final Durations lastEnd = new Durations();
    private long runs;

    private ProgrammeStudy(Programme programme, Instant start) {
        this.programme = programme;
        this.start = start;
        this.ends =
                Stream.generate(Durations::new).limit(programme.events().size()).toList();
    }

    public static ProgrammeStudy of(Programme programme, Instant start, Run run) {
        return run.tally(() -> new ProgrammeStudy(programme, start));
    }

    @Override
    public void count(long item, SeededRandom random) {
        List<Programme.Event> events = programme.events().stream()
                .map(event -> new Programme.Event(
                        EventPlay.withFreshLot(event.tournament(), random),
                        event.times(),
                        event.clock(),
                        event.called()))
                .toList();
        List<Instant> ended =
                new Programme(events, programme.tables(), programme.breaks()).ends(start, new ChanceModel(random));
        for (int event = 0; event < ended.size(); event++) {
            ends.get(event).count((double) minutesTo(ended.get(event)));
        }
        lastEnd.count(
                (double) minutesTo(ended.stream().max(Comparator.naturalOrder()).orElse(start)));
        runs++;
    }

    @Override
    public void add(ProgrammeStudy other) {
        for (int event = 0; event < ends.size(); event++) {
            ends.get(event).add(other.ends.get(event));
        }
        lastEnd.add(other.lastEnd);
        runs += other.runs;
    }

    public long runs() {
        return runs;
    }

    /** The moment by which the event at that index has ended in that share of the runs. */
    public Instant endOf(int event, double share) {
        return start.plus(Duration.ofMinutes((long) ends.get(event).quantile(share)));
    }

    /** How often everything is over by then. */
    public Estimate overBy(Instant closing) {
        return lastEnd.shareWithin(minutesTo(closing));
    }

    private long minutesTo(Instant moment) {
        return Duration.between(start, moment).toMinutes();
    }
}
