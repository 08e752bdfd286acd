package org.videau.app.tables.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.attendance.DeskState;
import org.videau.app.tables.RoomService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Pairing;

/** The matches to play, listed by each player's name. */
@SpringComponent
public class Calls {
    private final RoomService room;
    private final AttendanceService attendance;

    Calls(RoomService room, AttendanceService attendance) {
        this.room = room;
        this.attendance = attendance;
    }

    /** {@code where} is the table, or the deadline, or that the match is waiting for a table. */
    record Call(String name, String opponent, String where, int length) {}

    List<Call> byName(StoredTournament event) {
        DeskState desk = attendance.stateOf(event.id());
        List<Call> calls = new ArrayList<>();
        for (Pairing pairing : event.tournament().pairings()) {
            if (pairing.state() == Pairing.State.READY
                    || (pairing.isPlayable() && desk.deadline(pairing).isPresent())) {
                List<String> names =
                        pairing.entries().stream().map(event::nameOf).toList();
                String where = where(event, pairing);
                calls.add(new Call(
                        names.get(0), names.get(1), where, event.tournament().length(pairing)));
                calls.add(new Call(
                        names.get(1), names.get(0), where, event.tournament().length(pairing)));
            }
        }
        calls.sort(comparing(Call::name, Names.ORDER));
        return calls;
    }

    public String where(StoredTournament event, Pairing pairing) {
        return room.current()
                .assignmentOf(event, pairing)
                .map(assignment -> tr("calls.table", assignment.table()))
                .or(() -> attendance
                        .stateOf(event.id())
                        .deadline(pairing)
                        .map(due ->
                                tr(due.isBefore(room.today()) ? "deadline.overdue" : "deadline.due", Texts.date(due))))
                .orElse(tr("calls.noTable"));
    }

    public Element table(StoredTournament event, String search) {
        List<Call> calls = byName(event);
        DataTable table = new DataTable(
                tr("calls.title"), tr("field.name"), tr("calls.where"), tr("career.opponent"), tr("setup.length"));
        calls.stream()
                .filter(call -> Names.matches(call.name(), search))
                .forEach(call -> table.row(
                        call.name(), new Element("strong").text(call.where()), call.opponent(), call.length()));
        return calls.isEmpty()
                ? HtmlFragment.element("div", "empty").text(tr("calls.none"))
                : table.onlyWhenWide(2, 3).element().addClass("calls");
    }
}
