package org.videau.app.room;

import static java.util.Comparator.comparingInt;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.videau.app.event.FixtureId;
import org.videau.app.event.MatchTables;
import org.videau.app.event.MeetingService;
import org.videau.app.event.Part;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.schedule.Seating;
import org.videau.rules.schedule.Seating.Seated;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;

/** The tables. They are given out inside every write that could free one or make a match ready. */
@Service
public class RoomService implements MatchTables {

    public static final int MAX_TABLES = 512;

    private final Writes writes;
    private final TournamentService tournaments;
    private final RoomRepository rooms;
    private final AttendanceService attendance;
    private final Clock clock;
    private final RoomEvents inRoom;
    private final TimetableService timetable;
    private final Supplier<Room> cached;
    private final MeetingService meetings;

    private LocalDate calledOn = LocalDate.MIN;

    RoomService(
            Writes writes,
            TournamentService tournaments,
            RoomRepository rooms,
            AttendanceService attendance,
            Clock clock,
            ReadCaches caches,
            RoomEvents inRoom,
            TimetableService timetable,
            MeetingService meetings) {
        this.meetings = meetings;
        this.inRoom = inRoom;
        this.timetable = timetable;
        this.writes = writes;
        this.tournaments = tournaments;
        this.rooms = rooms;
        this.attendance = attendance;
        this.clock = clock;
        this.cached = caches.single(rooms::load);
    }

    public Room current() {
        return cached.get();
    }

    @Override
    public Map<Integer, Integer> tablesOf(Part part) {
        return current().tablesOf(part);
    }

    @Override
    public List<Call> calls() {
        return current().assignments().stream().map(TableAssignment::call).toList();
    }

    @Override
    public void takeBack(List<Call> ended, List<Call> made) {
        Room before = current();
        Instant now = clock.instant();
        before.assignments().stream()
                .filter(seated -> made.contains(seated.call()) && seated.call().isFresh(now))
                .forEach(rooms::release);
        Map<Part, StoredTournament> parts = byPart(inRoom.inPlay());
        Map<FixtureId, DueMatch> playable = parts.values().stream()
                .flatMap(part -> part.tournament().pairings().stream()
                        .filter(Pairing::isPlayable)
                        .map(pairing -> new DueMatch(part, pairing)))
                .collect(toMap(DueMatch::id, match -> match));
        for (Call call : ended) {
            DueMatch match = playable.get(call.match());
            if (match != null && current().tablesInService().contains(call.table())) {
                List<TableAssignment> inTheWay = current().assignments().stream()
                        .filter(other -> other.table() == call.table()
                                || other.stillToPlay(parts)
                                        .filter(match::sharesAPlayerWith)
                                        .isPresent()
                                || other.match().equals(call.match()))
                        .toList();
                if (inTheWay.stream()
                        .allMatch(other -> other.call().isFresh(now)
                                || other.stillToPlay(parts).isEmpty())) {
                    inTheWay.forEach(rooms::release);
                    rooms.assign(match.at(call.table(), call.at()));
                }
            }
        }
        announceMovesSince(before);
    }

    /** By person, the table that they are playing at, in any event. */
    public Map<Long, Integer> seats() {
        Map<Long, Integer> seats = new HashMap<>();
        for (TableAssignment assignment : current().assignments()) {
            Tournament tournament = tournaments.get(assignment.part()).tournament();
            tournament.entries().stream()
                    .filter(entry -> assignment.entries().contains(entry.id()))
                    .forEach(entry -> entry.members().forEach(person -> seats.put(person, assignment.table())));
        }
        return seats;
    }

    public void setTableCount(Actor actor, int count) {
        change(actor, () -> rooms.setTableCount(Math.max(0, Math.min(count, MAX_TABLES))));
    }

    /** A match on a table that goes out of service moves to the first that is free. */
    public void setInService(Actor actor, int table, boolean inService) {
        change(actor, () -> rooms.setInService(table, inService));
    }

    /** If the other table is in use, the two matches trade tables. */
    public void move(Actor actor, int from, int to) {
        change(actor, () -> {
            Room room = current();
            if (room.assignmentAt(from).isEmpty() || !room.tablesInService().contains(to)) {
                throw ProblemException.conflict("desk.cannotMove");
            }
            List<TableAssignment> moving = room.assignments().stream()
                    .filter(assignment -> assignment.table() == from || assignment.table() == to)
                    .toList();
            moving.forEach(rooms::release);
            moving.forEach(assignment -> rooms.assign(new TableAssignment(
                    from + to - assignment.table(),
                    assignment.part(),
                    assignment.fixture(),
                    assignment.match(),
                    assignment.entries(),
                    assignment.calledAt())));
        });
    }

    /** All of it or none, and only on the tables and the match that were {@code shown}. */
    public void arrange(Actor actor, Room shown, Arrangement asked) {
        writes.run(actor, Right.ORGANISE, () -> {
            ProblemException.requireUnchanged(shown.tables(), current().tables());
            asked.move().ifPresent(move -> {
                if (!shown.assignmentAt(move.from()).equals(current().assignmentAt(move.from()))) {
                    throw ProblemException.conflict("desk.cannotMove");
                }
                move(actor, move.from(), move.to());
            });
            setTableCount(actor, asked.tableCount());
            shown.tables().forEach((table, inService) -> {
                if (inService == asked.outOfService().contains(table)) {
                    setInService(actor, table, !inService);
                }
            });
        });
    }

    private void change(Actor actor, Runnable change) {
        writes.run(actor, Right.ORGANISE, () -> {
            Room before = current();
            change.run();
            callMatches(before);
        });
    }

    /** Events enter and leave the room with the date, when nobody is writing anything. */
    @Scheduled(fixedDelay = 60_000)
    void followTheDate() {
        if (!calledOn.equals(inRoom.today())) {
            calledOn = inRoom.today();
            // A write on a day without play would make a backup, and push out an evening's.
            if (!current().assignments().isEmpty() || !inRoom.unfinished().isEmpty()) {
                writes.runWithoutActor(this::callMatches);
            }
        }
    }

    @Override
    public void callMatches() {
        callMatches(current());
    }

    private void callMatches(Room before) {
        List<StoredTournament> events = inRoom.inPlay();
        Map<Part, StoredTournament> byId = byPart(events);

        Room room = current();
        List<Seated<DueMatch>> present = room.assignments().stream()
                .flatMap(held ->
                        held
                                .stillToPlay(byId)
                                .map(match -> new Seated<>(match, held.table(), held.calledAt()))
                                .stream())
                .toList();
        Set<Long> away = attendance.today().with(AttendanceFlag.STEPPED_OUT);
        Seating<DueMatch> seating = new Seating<>(DueMatch::people, this::priorityOf);
        List<TableAssignment> next =
                seating.next(present, room.tablesInService(), due(events), away, clock.instant()).stream()
                        .map(seated -> seated.match().at(seated.table(), seated.calledAt()))
                        .toList();
        room.assignments().stream().filter(not(next::contains)).forEach(rooms::release);
        next.stream().filter(not(room.assignments()::contains)).forEach(rooms::assign);
        announceMovesSince(before);
    }

    private static Map<Part, StoredTournament> byPart(List<StoredTournament> parts) {
        return parts.stream().collect(toMap(StoredTournament::part, part -> part));
    }

    private void announceMovesSince(Room before) {
        writes.announce(new RoomChanged());
        before.eventsMovedIn(current()).forEach(event -> writes.announce(new TablesChanged(event)));
    }

    private int priorityOf(DueMatch match) {
        return timetable
                .scheduleOf(tournaments.get(match.event().id()))
                .priority()
                .ordinal();
    }

    /** The matches that the timetable lets begin. */
    private List<DueMatch> due(List<StoredTournament> events) {
        return timetable.notice().paused()
                ? List.of()
                : events.stream()
                        .flatMap(event -> event.tournament().ready().stream()
                                .filter(pairing -> mayBegin(meetings.scheduledAs(event, pairing)))
                                .sorted(comparingInt(pairing -> pairing.round().number()))
                                .map(pairing -> new DueMatch(event, pairing)))
                        .toList();
    }

    private boolean mayBegin(MeetingService.Scheduled match) {
        return match.pairing().state() == Pairing.State.READY
                && timetable.heldUntil(match.event(), match.pairing().round()).isEmpty();
    }
}
