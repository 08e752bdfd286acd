package org.videau.app.desk.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.RolesAllowed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.attendance.AttendanceFlag;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.attendance.DeskState;
import org.videau.app.security.Right;
import org.videau.app.selfservice.LinkService;
import org.videau.app.store.Topic;
import org.videau.app.tables.RoomChanged;
import org.videau.app.tables.RoomService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.ui.EntryDialog;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.QrCode;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Notices;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;

/** Who has checked in, paid or stepped out, with each player's personal link one tap away. */
@Route(value = "desk/attendance", layout = MainLayout.class)
@RolesAllowed({"ORGANISER", "SCOREKEEPER"})
@Menu(title = "desk.attendance", order = 11, icon = "PERSON_CHECK")
public final class AttendanceView extends Div implements HasDynamicTitle {
    private final transient RoomService room;
    private final transient AttendanceService attendance;
    private final transient LinkService links;
    private final transient EntryDialog manage;

    private final HtmlFragment list = new HtmlFragment();
    private final TextField search = Fields.search(tr("player.find"), typed -> draw());
    private final Map<Long, Runnable> taps = new HashMap<>();

    AttendanceView(
            AttendanceService attendance, LinkService links, EntryDialog manage, RoomService room, LiveUpdates live) {
        this.room = room;
        this.attendance = attendance;
        this.links = links;
        this.manage = manage;

        add(
                Blocks.heading(tr("desk.attendance")),
                Blocks.of("toolbar", search),
                list.onAction(tap -> taps.getOrDefault(tap, () -> {}).run()));
        live.follow(this, TournamentService.ANY_TOURNAMENT.or(Topic.of(RoomChanged.class)), this::draw);
    }

    private void draw() {
        taps.clear();
        // Fees are still collected after the last result.
        List<StoredTournament> events = Stream.concat(room.eventsInRoom().stream(), room.justFinished().stream())
                .toList();
        search.setVisible(!events.isEmpty());
        Element all = HtmlFragment.element("div", "attendance");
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
            all.appendChild(new Element("h2")
                    .text(tr(
                            "desk.attendanceOf",
                            event.name(),
                            count.applyAsLong(AttendanceFlag.CHECKED_IN),
                            count.applyAsLong(AttendanceFlag.PAID),
                            entries.size())));
            all.appendChild(entries.isEmpty() ? HtmlFragment.empty(tr("desk.nobodyYet")) : table.element());
        }
        list.show(events.isEmpty() ? HtmlFragment.empty(tr("desk.none")) : all);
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

    @Override
    public String getPageTitle() {
        return Texts.title(tr("desk.attendance"));
    }
}
