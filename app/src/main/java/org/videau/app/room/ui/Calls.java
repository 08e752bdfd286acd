package org.videau.app.room.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.MeetingService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.Labels;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.AttendanceService;
import org.videau.app.room.DeskState;
import org.videau.app.room.RoomEvents;
import org.videau.app.room.RoomService;
import org.videau.app.room.TimetableService;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;

/** The matches to play, listed by each player's name. */
@SpringComponent
public class Calls {
    private static final Comparator<Call> BY_NAME = comparing(Call::name, Names.ORDER);

    private final RoomService room;
    private final RoomEvents inRoom;
    private final AttendanceService attendance;
    private final TimetableService timetable;
    private final Clock clock;
    private final MeetingService meetings;

    Calls(
            RoomService room,
            RoomEvents inRoom,
            AttendanceService attendance,
            TimetableService timetable,
            Clock clock,
            MeetingService meetings) {
        this.meetings = meetings;
        this.timetable = timetable;
        this.clock = clock;
        this.room = room;
        this.inRoom = inRoom;
        this.attendance = attendance;
    }

    /** {@code where} is the table, or the deadline, or why there is neither. A bye has no length. One that {@code lacksATable} waits for nothing else. */
    public record Call(String name, String opponent, String where, int length, boolean lacksATable) {}

    /** People only: for teams, those of their boards. */
    public List<Call> byName(StoredTournament event) {
        Map<Long, Integer> seats = room.seats();
        return event.inPlay()
                .flatMap(part -> ofEntries(part, seats).stream())
                .sorted(BY_NAME)
                .toList();
    }

    private List<Call> ofEntries(StoredTournament event, Map<Long, Integer> seats) {
        DeskState desk = attendance.stateOf(event);
        Set<Integer> called = new HashSet<>();
        List<Call> calls = new ArrayList<>();
        for (Pairing pairing : event.tournament().pairings()) {
            if (pairing.state() == Pairing.State.READY
                    || (pairing.isPlayable() && desk.deadline(pairing).isPresent())) {
                called.addAll(pairing.entries());
                for (int side = 0; side < 2; side++) {
                    Entry entry = event.tournament().entry(pairing.entries().get(side));
                    Optional<String> where = busy(entry, seats)
                            .filter(any -> !hasTable(event, pairing)
                                    && desk.deadline(pairing).isEmpty())
                            .or(() -> placeOrTime(event, pairing));
                    calls.add(new Call(
                            entry.name(),
                            event.nameOf(pairing.entries().get(1 - side)),
                            where.orElseGet(() -> where(event, pairing)),
                            event.tournament().length(pairing),
                            where.isEmpty() && !event.isForTeams()));
                }
            }
        }
        calls.addAll(withoutAMatch(event, called, seats));
        return calls;
    }

    /** Those who have a bye in the Swiss round under way, or whose next opponent is unknown or busy. */
    private static List<Call> withoutAMatch(StoredTournament event, Set<Integer> called, Map<Long, Integer> seats) {
        Tournament tournament = event.tournament();
        Round swissRound = new Round(Flight.SWISS, tournament.rounds(Flight.SWISS));
        boolean roundIsOn = tournament.pairings(swissRound).stream().anyMatch(Pairing::isPlayable);
        Set<Integer> listed = new HashSet<>(called);
        List<Call> calls = new ArrayList<>();
        for (Pairing pairing : tournament.pairings()) {
            boolean bye = roundIsOn
                    && pairing.state() == Pairing.State.BYE
                    && pairing.round().equals(swissRound);
            for (int entry : bye || !pairing.isSettled() ? pairing.entries() : List.<Integer>of()) {
                if (tournament.entry(entry).isActive() && listed.add(entry)) {
                    Fixture fixture = pairing.fixture();
                    String opponent = pairing.a().holds(entry)
                            ? Labels.slot(event, pairing.b(), fixture.b())
                            : Labels.slot(event, pairing.a(), fixture.a());
                    calls.add(
                            bye
                                    ? new Call(
                                            event.nameOf(entry),
                                            "",
                                            busy(tournament.entry(entry), seats).orElse(tr("calls.bye")),
                                            0,
                                            false)
                                    : new Call(
                                            event.nameOf(entry),
                                            opponent,
                                            busy(tournament.entry(entry), seats).orElse(tr("calls.waiting")),
                                            tournament.length(pairing),
                                            false));
                }
            }
        }
        return calls;
    }

    private static Optional<String> busy(Entry entry, Map<Long, Integer> seats) {
        return entry.members().stream()
                .flatMap(person -> Stream.ofNullable(seats.get(person)))
                .findFirst()
                .map(table -> tr("calls.busy", table));
    }

    public boolean hasTable(StoredTournament event, Pairing pairing) {
        return room.current().assignmentOf(event, pairing).isPresent();
    }

    private Optional<String> placeOrTime(StoredTournament event, Pairing pairing) {
        return room.current()
                .assignmentOf(event, pairing)
                .map(assignment -> tr("calls.table", assignment.table()))
                .or(() -> deadline(event, pairing))
                .or(() -> held(event, pairing));
    }

    public String where(StoredTournament event, Pairing pairing) {
        return placeOrTime(event, pairing)
                .orElse(tr(
                        !event.isForTeams()
                                ? "calls.noTable"
                                : meetings.awaited(event, pairing).isEmpty() ? "team.underWay" : "team.awaitsLineUps"));
    }

    public Optional<String> deadline(StoredTournament event, Pairing pairing) {
        return lastDay(event, pairing)
                .map(due -> tr(isOverdue(event, pairing) ? "deadline.overdue" : "deadline.due", Texts.date(due)));
    }

    public boolean isOverdue(StoredTournament event, Pairing pairing) {
        return lastDay(event, pairing).filter(inRoom.today()::isAfter).isPresent();
    }

    private Optional<LocalDate> lastDay(StoredTournament event, Pairing pairing) {
        MeetingService.Scheduled scheduled = meetings.scheduledAs(event, pairing);
        return attendance.stateOf(scheduled.event().id()).deadline(scheduled.pairing());
    }

    /** Why the timetable does not let a match be called, if it does not. */
    Optional<String> held(StoredTournament event, Pairing pairing) {
        MeetingService.Scheduled scheduled = meetings.scheduledAs(event, pairing);
        return timetable
                .heldUntil(scheduled.event(), scheduled.pairing().round())
                .map(time -> tr("calls.notBefore", Texts.moment(time, clock)));
    }

    /** Teams have a list of their own, above their players'. */
    public Element table(StoredTournament event, String search) {
        List<Call> teams = event.isForTeams()
                ? ofEntries(event, Map.of()).stream().sorted(BY_NAME).toList()
                : List.of();
        List<Element> lists = Stream.of(teams, byName(event))
                .filter(calls -> !calls.isEmpty())
                .map(calls -> table(calls, search))
                .toList();
        return lists.isEmpty()
                ? HtmlFragment.empty(tr("calls.none"))
                : HtmlFragment.element("div", "stack").appendChildren(lists);
    }

    private static Element table(List<Call> calls, String search) {
        DataTable table = new DataTable(
                tr("calls.title"), tr("field.name"), tr("calls.where"), tr("career.opponent"), tr("setup.length"));
        calls.stream()
                .filter(call -> Names.matches(call.name(), search))
                .forEach(call -> table.row(
                        call.name(),
                        new Element("strong").text(call.where()),
                        call.opponent(),
                        call.length() == 0 ? "" : call.length()));
        return table.onlyWhenWide(2, 3).element().addClass("calls");
    }
}
