package org.videau.app.room;

import static java.util.stream.Collectors.toMap;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.rules.RefusedException;
import org.videau.rules.schedule.Programme;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Rounds;

/** When the room's events should end, played out together on its tables and to its timetable. */
@Service
public class RoomForecast {
    /** Playing out a larger schedule after each result would slow the desk. */
    private static final int MOST_FIXTURES = 2100;

    private final RoomService room;
    private final RoomEvents inRoom;
    private final TimetableService timetable;
    private final Clock clock;

    /** By minute, the end of each event. */
    private final ReadCache<Instant, Map<EventId, Instant>> latest;

    RoomForecast(RoomService room, RoomEvents inRoom, TimetableService timetable, Clock clock, ReadCaches caches) {
        this.latest = caches.byKey(2);
        this.room = room;
        this.inRoom = inRoom;
        this.timetable = timetable;
        this.clock = clock;
    }

    /** Empty for teams, before its draw, and while the room is paused. */
    public Optional<Instant> finishOf(StoredTournament event) {
        if (event.status() != StoredTournament.Status.RUNNING
                || timetable.notice().paused()) {
            return Optional.empty();
        }
        Instant now = clock.instant();
        return Optional.ofNullable(latest.get(now.truncatedTo(ChronoUnit.MINUTES), minute -> ends(room.current(), now))
                .get(event.id()));
    }

    /** With {@code field} in the place of its tournament. */
    public Programme.Event planOf(StoredTournament event, Tournament field) {
        return new Programme.Event(
                field,
                timetable.timesOf(event),
                event.details().rules().clock(),
                room.current().assignments().stream()
                        .filter(assignment -> assignment.part().equals(event.part()))
                        .collect(toMap(TableAssignment::fixture, TableAssignment::calledAt)));
    }

    private Map<EventId, Instant> ends(Room state, Instant now) {
        Map<EventId, Programme.Event> plans = new LinkedHashMap<>();
        inRoom.unfinished()
                .forEach(event -> fieldOf(event)
                        .filter(field -> !event.isForTeams() && field.pairings().size() <= MOST_FIXTURES)
                        .ifPresent(field -> plans.put(event.id(), planOf(event, field))));
        try {
            Iterator<Instant> ends = new Programme(
                            List.copyOf(plans.values()),
                            state.tablesInService().size()
                                    - (int) state.assignments().stream()
                                            .filter(seated -> !plans.containsKey(
                                                    seated.part().event()))
                                            .count(),
                            timetable.breaks())
                    .expectedEnds(now)
                    .iterator();
            return plans.keySet().stream().collect(toMap(event -> event, event -> ends.next()));
        } catch (RefusedException cannotBePairedAsItStands) {
            return Map.of();
        }
    }

    /** One that is not drawn counts if it has a start time, and could be drawn as it stands. */
    private Optional<Tournament> fieldOf(StoredTournament event) {
        Tournament tournament = event.tournament();
        try {
            return tournament.isDrawn()
                    ? Optional.of(tournament)
                    : timetable
                            .scheduleOf(event)
                            .start()
                            .map(any -> Rounds.draw(event.isForPairs() ? Entries.pairByLot(tournament) : tournament));
        } catch (RefusedException tooFew) {
            return Optional.empty();
        }
    }
}
