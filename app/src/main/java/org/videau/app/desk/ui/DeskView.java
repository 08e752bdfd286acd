package org.videau.app.desk.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.EventId;
import org.videau.app.event.ReportsChanged;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.ui.Podium;
import org.videau.app.event.ui.ReportList;
import org.videau.app.money.CashBox;
import org.videau.app.money.CashService;
import org.videau.app.phone.ui.RequestList;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.TimePassed;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Card;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.RoomChanged;
import org.videau.app.room.RoomEvents;
import org.videau.app.room.ui.TableGrid;

/** One screen for the whole evening. */
@Route(value = "desk", layout = MainLayout.class)
@RolesAllowed({"ORGANISER", "SCOREKEEPER"})
@Menu(title = "nav.desk", order = 10, icon = "CLIPBOARD_CHECK")
public final class DeskView extends Div implements HasDynamicTitle {

    private static final int WINNERS_IN_THE_HEADING = 2;

    private final transient TournamentService tournaments;
    private final transient RoomEvents room;
    private final Set<EventId> followed = new TreeSet<>();
    private final HtmlFragment winners = new HtmlFragment();
    private final HtmlFragment afterwards = new HtmlFragment();
    private final HtmlFragment cashBox = new HtmlFragment();
    private final EventStrip strip;
    private final QuickResult quickResult;
    private final ReportList reports;
    private final TableGrid tables;
    private final transient CashService cash;

    DeskView(
            TournamentService tournaments,
            RoomEvents room,
            EventStrip strip,
            QuickResult quickResult,
            ReportList reports,
            TableGrid tables,
            LiveUpdates live,
            CashService cash,
            RequestList requests) {
        this.cash = cash;
        this.tournaments = tournaments;
        this.room = room;
        this.strip = strip;
        this.quickResult = quickResult;
        this.reports = reports;
        this.tables = tables;
        room.justFinished().forEach(event -> followed.add(event.id()));
        Component phones = Blocks.link("club/phones", Icon.WIFI, tr("phones.short"));
        phones.addClassName("when-wide");
        phones.setVisible(CurrentUser.may(Right.ORGANISE));
        addClassName("desk");
        winners.addClassName("winners");
        add(
                Blocks.heading(
                        tr("nav.desk"),
                        winners,
                        cashBox,
                        Blocks.link("desk/attendance", Icon.PERSON_CHECK, tr("desk.attendance")),
                        Blocks.link("wall", Icon.DISPLAY, tr("wall.title")),
                        phones),
                quickResult,
                strip,
                afterwards,
                Blocks.of("work", tables, Blocks.of("attention", requests, reports, tables.queue())));
        live.follow(
                this,
                TournamentService.ANY_TOURNAMENT
                        .or(Topic.of(RoomChanged.class))
                        .or(Topic.of(ReportsChanged.class))
                        .or(Topic.of(TimePassed.class)),
                this::refresh);
    }

    private void refresh() {
        List<StoredTournament> events = room.unfinished();
        events.forEach(event -> followed.add(event.id()));
        List<StoredTournament> finished =
                followed.stream().flatMap(id -> ifFinished(id).stream()).toList();
        boolean over = events.isEmpty();
        winners.show(new Element("div")
                .appendChildren(
                        over
                                ? List.of()
                                : finished.stream()
                                        .skip(Math.max(0, finished.size() - WINNERS_IN_THE_HEADING))
                                        .filter(event -> !Podium.winners(event).isEmpty())
                                        .map(DeskView::winner)
                                        .toList()));
        afterwards.show(over ? podiums(finished) : new Element("div"));
        Optional<CashBox> box = Stream.concat(events.stream(), finished.stream())
                .filter(event -> CurrentUser.may(Right.ORGANISE))
                .map(event -> cash.boxOf(event.id()))
                .distinct()
                .filter(cash::isInUse)
                .findFirst();
        cashBox.setVisible(box.isPresent());
        box.ifPresent(own -> cashBox.show(HtmlFragment.link(own.route(), tr("cash.title"))
                .addClass("button")
                .prependChild(Icon.CASH_COIN.element())));
        strip.show(events);
        List<StoredTournament> played = room.inPlay();
        quickResult.show(
                played, finished.stream().filter(event -> !event.isForTeams()).toList());
        reports.show(report -> true);
        tables.show(played);
    }

    /** An event leaves the room with its last result, just when its prizes are wanted. */
    private Optional<StoredTournament> ifFinished(EventId id) {
        try {
            return Optional.of(tournaments.get(id)).filter(event -> event.status() == StoredTournament.Status.FINISHED);
        } catch (ProblemException deleted) {
            return Optional.empty();
        }
    }

    private static Element winner(StoredTournament event) {
        return HtmlFragment.link("tournaments/" + event.id(), event.name())
                .addClass("winner")
                .attr("title", String.join(", ", Podium.winners(event)))
                .prependChild(Icon.TROPHY_FILL.element());
    }

    private static Element podiums(List<StoredTournament> finished) {
        Element all = HtmlFragment.element("div", "stack");
        finished.forEach(event -> all.appendChild(new Card(event.name())
                .link("tournaments/" + event.id(), tr("desk.afterwards"))
                .rows(List.of(Podium.of(event)))
                .element()));
        return finished.isEmpty() ? HtmlFragment.empty(tr("desk.none")) : all;
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.desk"));
    }
}
