package org.videau.app.desk.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.RolesAllowed;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.attendance.AttendanceFlag;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.player.PlayerService;
import org.videau.app.security.Right;
import org.videau.app.selfservice.Participant;
import org.videau.app.selfservice.ui.LinkDialog;
import org.videau.app.store.Topic;
import org.videau.app.tables.RoomChanged;
import org.videau.app.tables.RoomService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.ui.EntryDialog;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.text.Names;

/** Who has checked in, paid or stepped out: a line for each person, whatever they have entered today. */
@Route(value = "desk/attendance", layout = MainLayout.class)
@RolesAllowed({"ORGANISER", "SCOREKEEPER"})
@Menu(title = "desk.attendance", order = 11, icon = "PERSON_CHECK")
public final class AttendanceView extends Div implements HasDynamicTitle {
    private static final int LINK = AttendanceFlag.values().length;
    private static final int MANAGE = LINK + 1;

    private final transient RoomService room;
    private final transient AttendanceService attendance;
    private final transient PlayerService players;
    private final transient LinkDialog link;
    private final transient EntryDialog manage;
    private final HtmlFragment list = new HtmlFragment();
    private final TextField search = Fields.search(tr("player.find"), typed -> draw());
    private final Map<Long, Runnable> taps = new HashMap<>();

    AttendanceView(
            AttendanceService attendance,
            PlayerService players,
            LinkDialog link,
            EntryDialog manage,
            RoomService room,
            LiveUpdates live) {
        this.room = room;
        this.attendance = attendance;
        this.players = players;
        this.link = link;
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
        events.forEach(event -> all.appendChild(new Element("h2").text(counts(event))));
        Map<Long, List<Participant>> byPerson = events.stream()
                .flatMap(event ->
                        event.tournament().activeEntries().stream().map(entry -> new Participant(event, entry)))
                .sorted(comparing(entered -> entered.entry().name(), Names.ORDER))
                .collect(groupingBy(entered -> entered.entry().person(), LinkedHashMap::new, Collectors.toList()));
        DataTable table = new DataTable(tr("desk.attendance"), tr("field.name"), "", "");
        byPerson.values().stream()
                .filter(entries -> Names.matches(entries.get(0).entry().name(), search.getValue()))
                .forEach(entries ->
                        table.row(entries.get(0).entry().name(), marks(entries, events.size() > 1), tools(entries)));
        all.appendChild(byPerson.isEmpty() ? HtmlFragment.empty(tr("desk.nobodyYet")) : table.element());
        list.show(events.isEmpty() ? HtmlFragment.empty(tr("desk.none")) : all);
    }

    private String counts(StoredTournament event) {
        List<Participant> entries = event.tournament().activeEntries().stream()
                .map(entry -> new Participant(event, entry))
                .toList();
        ToLongFunction<AttendanceFlag> count =
                mark -> entries.stream().filter(entered -> has(entered, mark)).count();
        return tr(
                "desk.attendanceOf",
                event.name(),
                count.applyAsLong(AttendanceFlag.CHECKED_IN),
                count.applyAsLong(AttendanceFlag.PAID),
                entries.size());
    }

    private boolean has(Participant entered, AttendanceFlag mark) {
        return mark == AttendanceFlag.PAID
                ? attendance
                        .stateOf(entered.event().id())
                        .paid()
                        .contains(entered.entry().id())
                : attendance.today().with(mark).contains(entered.entry().person());
    }

    private Element marks(List<Participant> entries, boolean severalEvents) {
        Element marks = HtmlFragment.element("div", "row")
                .appendChild(toggle(entries.get(0), AttendanceFlag.CHECKED_IN, false));
        entries.forEach(entered -> marks.appendChild(toggle(entered, AttendanceFlag.PAID, severalEvents)));
        return marks.appendChild(toggle(entries.get(0), AttendanceFlag.STEPPED_OUT, false));
    }

    private Element toggle(Participant entered, AttendanceFlag mark, boolean namesTheEvent) {
        boolean on = has(entered, mark);
        return button(
                        entered,
                        mark.ordinal(),
                        "toggle",
                        () -> attendance.mark(
                                CurrentUser.actor(),
                                entered.event().id(),
                                entered.entry().id(),
                                mark,
                                !on))
                .attr("aria-pressed", String.valueOf(on))
                .text((on ? "✓ " : "")
                        + tr("desk.mark." + mark)
                        + (namesTheEvent ? " · " + entered.event().name() : ""));
    }

    private Element tools(List<Participant> entries) {
        Participant first = entries.get(0);
        Element tools = HtmlFragment.element("div", "row tools")
                .appendChild(button(
                                first,
                                LINK,
                                "link",
                                () -> link.open(players.get(first.entry().person())))
                        .text(link.label()));
        entries.forEach(entered -> tools.appendChild(button(
                        entered,
                        MANAGE,
                        "link",
                        () -> manage.open(entered.event(), entered.entry().id()))
                .text(tr("entry.manage")
                        + (entries.size() > 1 ? " · " + entered.event().name() : ""))));
        return tools;
    }

    /** The id depends only on what the button does, so a tap that crosses a refresh still means the same. */
    private Element button(Participant entered, int action, String classes, Runnable tap) {
        long id = (entered.event().id() << 24) + ((long) entered.entry().id() << 4) + action;
        taps.put(id, tap);
        return HtmlFragment.button(id, classes).attr("disabled", !CurrentUser.may(Right.ORGANISE));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("desk.attendance"));
    }
}
