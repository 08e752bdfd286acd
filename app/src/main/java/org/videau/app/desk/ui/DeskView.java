package org.videau.app.desk.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import jakarta.annotation.security.RolesAllowed;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Right;
import org.videau.app.selfservice.ReportsChanged;
import org.videau.app.selfservice.ui.ReportList;
import org.videau.app.store.Topic;
import org.videau.app.tables.RoomChanged;
import org.videau.app.tables.RoomService;
import org.videau.app.tables.ui.TableGrid;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.ui.EntryPicker;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.NextStep;
import org.videau.app.tournament.ui.TournamentView;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.TimePassed;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.LineBox;
import org.videau.app.ui.kit.Texts;

/** One screen for the whole evening. */
@Route(value = "desk", layout = MainLayout.class)
@RolesAllowed({"ORGANISER", "SCOREKEEPER"})
@Menu(title = "nav.desk", order = 2)
public final class DeskView extends Div implements HasDynamicTitle {
    /** Past seasons entered through the API may all bear today's date. */
    private static final int EVENTS_RECALLED = 4;

    private final transient TournamentService tournaments;
    private final transient RoomService room;
    private final transient NextStep nextStep;
    private final transient EntryPicker entryPicker;
    private final transient Clock clock;

    private final Set<Long> followed = new TreeSet<>();
    private final Div progress = Blocks.stack();
    private final QuickResult quickResult;
    private final ReportList reports;
    private final TableGrid tables;
    private final AttendanceList attendance;

    DeskView(
            TournamentService tournaments,
            RoomService room,
            NextStep nextStep,
            EntryPicker entryPicker,
            Clock clock,
            QuickResult quickResult,
            ReportList reports,
            TableGrid tables,
            AttendanceList attendance,
            LiveUpdates live) {
        this.tournaments = tournaments;
        this.room = room;
        this.nextStep = nextStep;
        this.entryPicker = entryPicker;
        this.clock = clock;
        this.quickResult = quickResult;
        this.reports = reports;
        this.tables = tables;
        this.attendance = attendance;

        room.currentEvents().stream().limit(EVENTS_RECALLED).forEach(event -> followed.add(event.id()));

        add(Blocks.heading(tr("nav.desk")), progress, quickResult, reports, tables, attendance);
        live.follow(
                this,
                TournamentService.ANY_TOURNAMENT
                        .or(Topic.of(RoomChanged.class))
                        .or(Topic.of(ReportsChanged.class))
                        .or(Topic.of(TimePassed.class)),
                this::refresh);
    }

    private void refresh() {
        List<StoredTournament> events = room.eventsInRoom();

        progress.removeAll();
        events.forEach(event -> progress.add(progressOf(event)));
        events.forEach(event -> followed.add(event.id()));
        List<StoredTournament> finished =
                followed.stream().flatMap(id -> ifFinished(id).stream()).toList();
        finished.forEach(event -> progress.add(winnersOf(event)));
        if (progress.getComponentCount() == 0) {
            progress.add(Blocks.empty(tr("desk.none")));
        }
        quickResult.show(events, finished);
        reports.show(report -> true);
        tables.show(events);
        attendance.show(events);
    }

    /** An event leaves the room with its last result, just when its prizes are wanted. */
    private Optional<StoredTournament> ifFinished(long id) {
        try {
            return Optional.of(tournaments.get(id)).filter(event -> event.status() == StoredTournament.Status.FINISHED);
        } catch (ProblemException deleted) {
            return Optional.empty();
        }
    }

    private static Div winnersOf(StoredTournament event) {
        return Blocks.of(
                "champion",
                new Span(event.name()),
                new H2(Labels.champions(event.tournament())),
                new Div(Labels.otherWinners(event)),
                new RouterLink(tr("desk.afterwards"), TournamentView.class, event.id()));
    }

    private Div progressOf(StoredTournament event) {
        Div line = Blocks.of(
                "row progress",
                new RouterLink(event.name(), TournamentView.class, event.id()),
                Blocks.hint(room.expectedFinish(event)
                        .map(finish -> tr("desk.finish", Texts.moment(finish, clock)))
                        .orElse(tr("tournament.status." + event.status()))));
        nextStep.of(event).ifPresent(line::add);
        if (CurrentUser.may(Right.ORGANISE)) {
            line.add(Buttons.quiet(tr("desk.enter"), () -> enterLatecomers(event)));
        }
        return line;
    }

    private void enterLatecomers(StoredTournament event) {
        LineBox box = entryPicker.of(event::id);
        new FormDialog(event.name(), box).open();
        box.field().focus();
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.desk"));
    }
}
