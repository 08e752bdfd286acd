package org.videau.rules.schedule;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.videau.rules.match.TimeControl;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;

/** Events that share tables, hours and players. */
public record Programme(List<Event> events, int tables, List<Break> breaks) {
    /** By both sides together, for each point of a match's length. */
    private static final int TURNS_PER_POINT = 30;

    /**
     * One that is not drawn yet is drawn as it stands.
     *
     * @param called when each match that is on a table was called, by fixture
     */
    public record Event(
            Tournament tournament,
            EventTimes times,
            @Nullable TimeControl clock,
            Map<Integer, Instant> called) {
        /** Both reserves, and the whole delay at every turn. */
        double longestMinutes(int length) {
            return clock == null
                    ? Double.POSITIVE_INFINITY
                    : length * (2.0 * clock.secondsPerPoint() + TURNS_PER_POINT * clock.delaySeconds()) / 60;
        }
    }

    /** A match of the event at that index. */
    public record Match(int event, Pairing pairing, List<Long> people) {}

    public Programme {
        events = List.copyOf(events);
        breaks = List.copyOf(breaks);
    }

    /** The matches that get a table at that moment. */
    public List<Match> calls(Instant now) {
        return new ProgrammeRun(this, now, ProgrammeRun.USUAL).call();
    }

    /** When each event ends if every match takes its usual time. */
    public List<Instant> expectedEnds(Instant now) {
        return ends(now, ProgrammeRun.USUAL);
    }

    /** When each event ends. Rounds are paired as soon as they are due, and kept places are given up when nothing else is left. */
    public List<Instant> ends(Instant now, Evening.Model model) {
        return new ProgrammeRun(this, now, model).toTheEnd();
    }
}
