package org.videau.app.desk.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.RolesAllowed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.EventId;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.EntryDialog;
import org.videau.app.money.CashBox;
import org.videau.app.money.CashService;
import org.videau.app.money.Ledger;
import org.videau.app.money.ui.BalanceDialog;
import org.videau.app.money.ui.BalanceWords;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.phone.ui.LinkDialog;
import org.videau.app.phone.ui.RequestList;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.programme.RegistrationChanged;
import org.videau.app.programme.RegistrationService;
import org.videau.app.room.AttendanceFlag;
import org.videau.app.room.AttendanceService;
import org.videau.app.room.RoomChanged;
import org.videau.app.room.RoomEvents;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entry;

/** Who has checked in, paid or stepped out: a line for each person, whatever they have registered for. */
@Route(value = "desk/attendance", layout = MainLayout.class)
@RolesAllowed({"ORGANISER", "SCOREKEEPER"})
@Menu(title = "desk.attendance", order = 11, icon = "PERSON_CHECK")
public final class AttendanceView extends Div implements HasDynamicTitle {

    private final transient RoomEvents room;
    private final transient AttendanceService attendance;
    private final transient RegistrationService registration;
    private final transient FestivalService festivals;
    private final transient PlayerService players;
    private final transient CashService cash;
    private final transient BalanceWords words;
    private final transient BalanceDialog balance;
    private final transient LinkDialog link;
    private final transient EntryDialog manage;
    private final HtmlFragment list = new HtmlFragment();
    private final TextField search = Fields.search(tr("player.find"), typed -> draw());
    private final Map<String, Runnable> taps = new HashMap<>();

    /** The boxes in use, which only an organiser sees, by event. */
    private final transient Map<EventId, Ledger> ledgers = new HashMap<>();

    AttendanceView(
            RoomEvents room,
            AttendanceService attendance,
            RegistrationService registration,
            FestivalService festivals,
            PlayerService players,
            CashService cash,
            BalanceWords words,
            BalanceDialog balance,
            LinkDialog link,
            EntryDialog manage,
            RequestList requests,
            LiveUpdates live) {
        this.room = room;
        this.attendance = attendance;
        this.registration = registration;
        this.festivals = festivals;
        this.players = players;
        this.cash = cash;
        this.words = words;
        this.balance = balance;
        this.link = link;
        this.manage = manage;
        add(
                Blocks.heading(tr("desk.attendance")),
                requests,
                Blocks.of("toolbar", search),
                list.onNamedAction(tap -> taps.getOrDefault(tap, () -> {}).run()));
        live.follow(
                this,
                CashService.MONEY.or(Topic.of(RoomChanged.class)).or(Topic.of(RegistrationChanged.class)),
                this::draw);
    }

    private void draw() {
        taps.clear();
        ledgers.clear();
        // Fees are still collected after the last result.
        List<StoredTournament> events = Stream.concat(room.unfinished().stream(), room.justFinished().stream())
                .toList();
        Map<Player, List<StoredTournament>> byPerson = new HashMap<>();
        for (StoredTournament event : events) {
            expectedAt(event)
                    .forEach(person -> byPerson.computeIfAbsent(players.get(person), first -> new ArrayList<>())
                            .add(event));
            if (CurrentUser.may(Right.ORGANISE) && cash.isInUse(cash.boxOf(event.id()))) {
                ledgers.put(event.id(), cash.ledger(CurrentUser.actor(), cash.boxOf(event.id())));
            }
        }
        search.setVisible(!events.isEmpty());
        Element all = HtmlFragment.element("div", "attendance");
        events.stream()
                .collect(groupingBy(event -> cash.boxOf(event.id()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(together -> all.appendElement("h2").text(counts(together)));
        DataTable table = new DataTable(tr("desk.attendance"), tr("field.name"), "", "");
        byPerson.entrySet().stream()
                .filter(line -> Names.matches(line.getKey().name(), search.getValue()))
                .sorted(comparing(line -> line.getKey().name(), Names.ORDER))
                .forEach(line -> table.row(
                        line.getKey().name(),
                        marks(line.getKey(), line.getValue(), events.size() > 1),
                        tools(line.getKey(), line.getValue())));
        all.appendChild(byPerson.isEmpty() ? HtmlFragment.empty(tr("desk.nobodyYet")) : table.element());
        list.show(events.isEmpty() ? HtmlFragment.empty(tr("desk.none")) : all);
    }

    private Stream<Long> expectedAt(StoredTournament event) {
        return Stream.concat(
                        event.tournament().activeEntries().stream().map(Entry::members),
                        registration.waitingFor(event).stream())
                .flatMap(List::stream)
                .distinct();
    }

    /** For a festival's events, or for one that is on its own. */
    private String counts(List<StoredTournament> events) {
        StoredTournament first = events.get(0);
        Optional<Festival> festival = festivals.of(first.id());
        List<Long> people = events.stream().flatMap(this::expectedAt).distinct().toList();
        ToLongFunction<AttendanceFlag> count = mark ->
                people.stream().filter(person -> has(first, person, mark)).count();
        return festival.isEmpty() && isPaidByMark(first)
                ? tr(
                        "desk.attendanceOf",
                        first.name(),
                        count.applyAsLong(AttendanceFlag.CHECKED_IN),
                        count.applyAsLong(AttendanceFlag.PAID),
                        people.size())
                : tr(
                        "desk.checkedInOf",
                        festival.map(Festival::name).orElse(first.name()),
                        count.applyAsLong(AttendanceFlag.CHECKED_IN),
                        people.size());
    }

    /** Where no amount is set, a mark says who has paid. */
    private boolean isPaidByMark(StoredTournament event) {
        return CurrentUser.may(Right.ORGANISE) && !ledgers.containsKey(event.id());
    }

    private boolean has(StoredTournament event, long person, AttendanceFlag mark) {
        return (mark == AttendanceFlag.PAID
                        ? attendance.stateOf(event.id()).paid()
                        : attendance.today().with(mark))
                .contains(person);
    }

    private Element marks(Player player, List<StoredTournament> events, boolean severalEvents) {
        Element marks = HtmlFragment.element("div", "row")
                .appendChild(toggle(player, events.get(0), AttendanceFlag.CHECKED_IN, false));
        Set<CashBox> shown = new HashSet<>();
        for (StoredTournament event : events) {
            Ledger ledger = ledgers.get(event.id());
            if ((isPaidByMark(event) && event.has(player.id()))
                    || (ledger != null && has(event, player.id(), AttendanceFlag.PAID))) {
                marks.appendChild(toggle(player, event, AttendanceFlag.PAID, severalEvents));
            }
            if (ledger != null && shown.add(ledger.box())) {
                ledger.of(player.id())
                        .ifPresent(own -> marks.appendChild(button(
                                        player,
                                        event,
                                        "balance",
                                        own.isSettled() ? "toggle settled" : "toggle due",
                                        () -> balance.open(ledger.box(), player.id()))
                                .text(words.of(own))));
            }
        }
        return marks.appendChild(toggle(player, events.get(0), AttendanceFlag.STEPPED_OUT, false));
    }

    private Element toggle(Player player, StoredTournament event, AttendanceFlag mark, boolean namesTheEvent) {
        boolean on = has(event, player.id(), mark);
        return button(
                        player,
                        event,
                        mark.name(),
                        "toggle",
                        () -> attendance.mark(CurrentUser.actor(), event.id(), player, mark, !on))
                .attr("aria-pressed", String.valueOf(on))
                .text((on ? "✓ " : "") + tr("desk.mark." + mark) + (namesTheEvent ? " · " + event.name() : ""));
    }

    private Element tools(Player player, List<StoredTournament> events) {
        Element tools = HtmlFragment.element("div", "row tools")
                .appendChild(button(player, events.get(0), "link", "link", () -> link.open(player))
                        .text(link.label()));
        for (StoredTournament event : events) {
            tools.appendChild(event.tournament().activeEntries().stream()
                    .filter(entry -> entry.has(player.id()))
                    .findFirst()
                    .map(entry -> button(player, event, "manage", "link", () -> manage.open(event, entry.id()))
                            .text(tr("entry.manage") + (events.size() > 1 ? " · " + event.name() : "")))
                    .orElseGet(() -> Tags.plain(tr("registration.waits", event.name()))));
        }
        return tools;
    }

    /** The id depends only on what the button does, so a tap that crosses a refresh still means the same. */
    private Element button(Player player, StoredTournament event, String action, String classes, Runnable tap) {
        String id = action + " " + player.id() + " " + event.id();
        taps.put(id, tap);
        return HtmlFragment.button(id, classes).attr("disabled", !CurrentUser.may(Right.ORGANISE));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("desk.attendance"));
    }
}
