package org.videau.app.tables.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.attendance.DeskState;
import org.videau.app.tables.RoomService;
import org.videau.app.timetable.TimetableService;
import org.videau.app.tournament.MeetingService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;

/** The matches to play, listed by each player's name. */
@SpringComponent
public class Calls {
    private final RoomService room;
    private final AttendanceService attendance;
    private final TimetableService timetable;
    private final Clock clock;
    private final MeetingService meetings;

    Calls(
            RoomService room,
            AttendanceService attendance,
            TimetableService timetable,
            Clock clock,
            MeetingService meetings) {
        this.meetings = meetings;
        this.timetable = timetable;
        this.clock = clock;
        this.room = room;
        this.attendance = attendance;
    }

    /** {@code where} is the table, or the deadline, or why there is neither. A bye has no length. */
    record Call(String name, String opponent, String where, int length) {}

    List<Call> byName(StoredTournament event) {
        List<Call> calls = new ArrayList<>(ofEntries(event));
        if (event.isForTeams()) {
            meetings.inPlay(event).forEach(boards -> calls.addAll(ofEntries(boards)));
        }
        calls.sort(comparing(Call::name, Names.ORDER));
        return calls;
    }

    private List<Call> ofEntries(StoredTournament event) {
        DeskState desk = attendance.stateOf(event.id());
        Set<Integer> called = new HashSet<>();
        List<Call> calls = new ArrayList<>();
        for (Pairing pairing : event.tournament().pairings()) {
            if (pairing.state() == Pairing.State.READY
                    || (pairing.isPlayable() && desk.deadline(pairing).isPresent())) {
                List<String> names =
                        pairing.entries().stream().map(event::nameOf).toList();
                String where = where(event, pairing);
                called.addAll(pairing.entries());
                calls.add(new Call(
                        names.get(0), names.get(1), where, event.tournament().length(pairing)));
                calls.add(new Call(
                        names.get(1), names.get(0), where, event.tournament().length(pairing)));
            }
        }
        calls.addAll(withoutAMatch(event, called));
        return calls;
    }

    /** Those who have a bye in the Swiss round under way, or whose next opponent is unknown or busy. */
    private static List<Call> withoutAMatch(StoredTournament event, Set<Integer> called) {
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
                                    ? new Call(event.nameOf(entry), "", tr("calls.bye"), 0)
                                    : new Call(
                                            event.nameOf(entry),
                                            opponent,
                                            tr("calls.waiting"),
                                            tournament.length(pairing)));
                }
            }
        }
        return calls;
    }

    public boolean hasTable(StoredTournament event, Pairing pairing) {
        return room.current().assignmentOf(event, pairing).isPresent();
    }

    public String where(StoredTournament event, Pairing pairing) {
        return room.current()
                .assignmentOf(event, pairing)
                .map(assignment -> tr("calls.table", assignment.table()))
                .or(() -> deadline(event, pairing))
                .or(() -> held(event, pairing))
                .orElse(tr(
                        !event.isForTeams()
                                ? "calls.noTable"
                                : meetings.awaited(event, pairing).isEmpty() ? "team.underWay" : "team.awaitsLineUps"));
    }

    public Optional<String> deadline(StoredTournament event, Pairing pairing) {
        MeetingService.Scheduled scheduled = meetings.scheduledAs(event, pairing);
        return attendance
                .stateOf(scheduled.event().id())
                .deadline(scheduled.pairing())
                .map(due -> tr(due.isBefore(room.today()) ? "deadline.overdue" : "deadline.due", Texts.date(due)));
    }

    /** Why the timetable does not let a match be called, if it does not. */
    Optional<String> held(StoredTournament event, Pairing pairing) {
        MeetingService.Scheduled scheduled = meetings.scheduledAs(event, pairing);
        return timetable
                .heldUntil(scheduled.event(), scheduled.pairing().round())
                .map(time -> tr("calls.notBefore", Texts.moment(time, clock)));
    }

    public Element table(StoredTournament event, String search) {
        List<Call> calls = byName(event);
        DataTable table = new DataTable(
                tr("calls.title"), tr("field.name"), tr("calls.where"), tr("career.opponent"), tr("setup.length"));
        calls.stream()
                .filter(call -> Names.matches(call.name(), search))
                .forEach(call -> table.row(
                        call.name(),
                        new Element("strong").text(call.where()),
                        call.opponent(),
                        call.length() == 0 ? "" : call.length()));
        return calls.isEmpty()
                ? HtmlFragment.empty(tr("calls.none"))
                : table.onlyWhenWide(2, 3).element().addClass("calls");
    }
}
