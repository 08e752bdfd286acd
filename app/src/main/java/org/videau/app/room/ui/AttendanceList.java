package org.videau.app.room.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jsoup.nodes.Element;
import org.videau.app.access.Right;
import org.videau.app.room.Mark;
import org.videau.app.room.Register;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Notices;
import org.videau.app.shell.QrCode;
import org.videau.app.shell.Sheet;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.ui.EntrySheet;
import org.videau.app.tournament.ui.Services;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;

/** Who has checked in, paid or stepped out, with each player's personal link one tap away. */
final class AttendanceList extends Div {
    private final transient Services services;
    private final transient RoomServices room;
    private final Markup list = new Markup();
    private final TextField search = Fields.search(tr("player.find"), typed -> draw());
    private final Map<Long, Runnable> taps = new HashMap<>();
    private List<Event> events = List.of();

    AttendanceList(Services services, RoomServices room) {
        this.services = services;
        this.room = room;
        add(
                new H2(tr("desk.attendance")),
                search,
                list.onAction(tap -> taps.getOrDefault(tap, () -> {}).run()));
    }

    void show(List<Event> current) {
        events = current;
        setVisible(
                events.stream().anyMatch(event -> !event.tournament().entries().isEmpty()));
        draw();
    }

    private void draw() {
        taps.clear();
        Element all = new Element("div");
        for (Event event : events) {
            Register register = room.room().register(event.id());
            List<Entry> entries = event.tournament().activeEntries();
            ToLongFunction<Mark> count = mark -> entries.stream()
                    .filter(entry -> register.has(entry.id(), mark))
                    .count();
            DataTable table = new DataTable(event.name(), tr("field.name"), "", "");
            entries.stream()
                    .filter(entry -> Names.matches(entry.name(), search.getValue()))
                    .sorted(comparing(Entry::name, Names.ORDER))
                    .forEach(entry -> table.row(entry.name(), marks(event, entry, register), tools(event, entry)));
            all.appendChild(Markup.element("p", "hint")
                    .text(tr(
                            "desk.attendanceOf",
                            event.name(),
                            count.applyAsLong(Mark.CHECKED_IN),
                            count.applyAsLong(Mark.PAID),
                            entries.size())));
            all.appendChild(table.element());
        }
        list.show(all);
    }

    private Element marks(Event event, Entry entry, Register register) {
        Element marks = Markup.element("div", "row");
        for (Mark mark : Mark.values()) {
            boolean on = register.has(entry.id(), mark);
            marks.appendChild(button(
                            event,
                            entry,
                            mark.ordinal(),
                            "toggle",
                            () -> room.register().mark(Visitor.actor(), event.id(), entry.id(), mark, !on))
                    .attr("aria-pressed", String.valueOf(on))
                    .text((on ? "✓ " : "") + tr("desk.mark." + mark)));
        }
        return marks;
    }

    private Element tools(Event event, Entry entry) {
        int first = Mark.values().length;
        return Markup.element("div", "row tools")
                .appendChild(button(event, entry, first, "link", () -> showLink(event, entry))
                        .text(tr("desk.link")))
                .appendChild(button(event, entry, first + 1, "link", () -> EntrySheet.open(services, event, entry.id()))
                        .text(tr("entry.manage")));
    }

    /** The id depends only on what the button does, so a tap that crosses a refresh still means the same. */
    private Element button(Event event, Entry entry, int action, String classes, Runnable tap) {
        long id = (event.id() << 24) + ((long) entry.id() << 4) + action;
        taps.put(id, tap);
        return Markup.button(id, classes).attr("disabled", !Visitor.may(Right.ORGANISE));
    }

    private void showLink(Event event, Entry entry) {
        String token = room.links()
                .issue(Visitor.actor(), event.id(), List.of(entry.id()))
                .get(entry.id());
        Sheet sheet = new Sheet(entry.name(), new Paragraph(tr("desk.linkHelp")), QrCode.withAddress("me/" + token));
        sheet.add(sheet.choice(tr("desk.revoke"), () -> {
                    room.links().revoke(Visitor.actor(), event.id(), entry.id());
                    Notices.done(tr("desk.revoked", entry.name()));
                }))
                .open();
    }
}
