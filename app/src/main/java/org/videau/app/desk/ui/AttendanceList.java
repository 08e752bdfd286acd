package org.videau.app.desk.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jsoup.nodes.Element;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.attendance.AttendanceFlag;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.attendance.DeskState;
import org.videau.app.security.Right;
import org.videau.app.selfservice.LinkService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.EntryDialog;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.QrCode;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Notices;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;

/** Who has checked in, paid or stepped out, with each player's personal link one tap away. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
final class AttendanceList extends Div {
    private final transient AttendanceService attendance;
    private final transient LinkService links;
    private final transient EntryDialog manage;

    private final HtmlFragment list = new HtmlFragment();
    private final TextField search = Fields.search(tr("player.find"), typed -> draw());
    private final Map<Long, Runnable> taps = new HashMap<>();
    private List<StoredTournament> events = List.of();

    AttendanceList(AttendanceService attendance, LinkService links, EntryDialog manage) {
        this.attendance = attendance;
        this.links = links;
        this.manage = manage;

        add(
                new H2(tr("desk.attendance")),
                search,
                list.onAction(tap -> taps.getOrDefault(tap, () -> {}).run()));
    }

    void show(List<StoredTournament> current) {
        events = current;
        setVisible(
                events.stream().anyMatch(event -> !event.tournament().entries().isEmpty()));
        draw();
    }

    private void draw() {
        taps.clear();
        Element all = new Element("div");
        for (StoredTournament event : events) {
            DeskState desk = attendance.stateOf(event.id());
            List<Entry> entries = event.tournament().activeEntries();
            ToLongFunction<AttendanceFlag> count = mark ->
                    entries.stream().filter(entry -> desk.has(entry.id(), mark)).count();
            DataTable table = new DataTable(event.name(), tr("field.name"), "", "");
            entries.stream()
                    .filter(entry -> Names.matches(entry.name(), search.getValue()))
                    .sorted(comparing(Entry::name, Names.ORDER))
                    .forEach(entry -> table.row(entry.name(), marks(event, entry, desk), tools(event, entry)));
            all.appendChild(HtmlFragment.element("p", "hint")
                    .text(tr(
                            "desk.attendanceOf",
                            event.name(),
                            count.applyAsLong(AttendanceFlag.CHECKED_IN),
                            count.applyAsLong(AttendanceFlag.PAID),
                            entries.size())));
            all.appendChild(table.element());
        }
        list.show(all);
    }

    private Element marks(StoredTournament event, Entry entry, DeskState desk) {
        Element marks = HtmlFragment.element("div", "row");
        for (AttendanceFlag mark : AttendanceFlag.values()) {
            boolean on = desk.has(entry.id(), mark);
            marks.appendChild(button(
                            event,
                            entry,
                            mark.ordinal(),
                            "toggle",
                            () -> attendance.mark(CurrentUser.actor(), event.id(), entry.id(), mark, !on))
                    .attr("aria-pressed", String.valueOf(on))
                    .text((on ? "✓ " : "") + tr("desk.mark." + mark)));
        }
        return marks;
    }

    private Element tools(StoredTournament event, Entry entry) {
        int first = AttendanceFlag.values().length;
        return HtmlFragment.element("div", "row tools")
                .appendChild(button(event, entry, first, "link", () -> showLink(event, entry))
                        .text(tr("desk.link")))
                .appendChild(button(event, entry, first + 1, "link", () -> manage.open(event, entry.id()))
                        .text(tr("entry.manage")));
    }

    /** The id depends only on what the button does, so a tap that crosses a refresh still means the same. */
    private Element button(StoredTournament event, Entry entry, int action, String classes, Runnable tap) {
        long id = (event.id() << 24) + ((long) entry.id() << 4) + action;
        taps.put(id, tap);
        return HtmlFragment.button(id, classes).attr("disabled", !CurrentUser.may(Right.ORGANISE));
    }

    private void showLink(StoredTournament event, Entry entry) {
        String token = links.issue(CurrentUser.actor(), event.id(), List.of(entry.id()))
                .get(entry.id());
        FormDialog dialog =
                new FormDialog(entry.name(), new Paragraph(tr("desk.linkHelp")), QrCode.withAddress("me/" + token));
        dialog.add(dialog.choice(tr("desk.revoke"), () -> {
                    links.revoke(CurrentUser.actor(), event.id(), entry.id());
                    Notices.done(tr("desk.revoked", entry.name()));
                }))
                .open();
    }
}
