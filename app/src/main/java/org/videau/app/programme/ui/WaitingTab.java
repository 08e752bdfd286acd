package org.videau.app.programme.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.EntryService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.Changes;
import org.videau.app.event.ui.TournamentTab;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.programme.RegistrationService;

/** Who waits for a place, in order. After the draw it only matters to the desk, for a place that comes free. */
@SpringComponent
@Order(62)
record WaitingTab(RegistrationService registration, PlayerService players, EntryService entries, Changes changes)
        implements TournamentTab {

    @Override
    public String name() {
        return "waiting";
    }

    @Override
    public String title() {
        return tr("registration.waitingList");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return !registration.waitingFor(event).isEmpty()
                && (!event.tournament().isDrawn()
                        || (event.status() == StoredTournament.Status.RUNNING && CurrentUser.may(Right.ORGANISE)));
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        DataTable table = new DataTable(title(), tr("registration.turn"), tr("field.name"), "");
        int turn = 0;
        for (List<Long> line : registration.waitingFor(event)) {
            table.row(
                    ++turn,
                    namesOf(line),
                    CurrentUser.may(Right.ORGANISE)
                            ? HtmlFragment.button(line.get(0), "link")
                                    .text(tr(
                                            event.tournament().isDrawn()
                                                    ? "registration.enterLate"
                                                    : "registration.takeOff"))
                            : "");
        }
        return table.element();
    }

    @Override
    public void act(StoredTournament event, String first) {
        List<Long> line = registration.waitingFor(event).stream()
                .filter(people -> people.contains(Long.valueOf(first)))
                .findFirst()
                .orElseThrow(() -> ProblemException.conflict("problem.choiceGone"));
        if (event.tournament().isDrawn()) {
            changes.make(() -> entries.enterTogether(CurrentUser.actor(), event.id(), List.of(line)));
        } else {
            FormDialog.ask(
                    namesOf(line),
                    tr("registration.takeOffHelp"),
                    tr("registration.takeOff"),
                    () -> registration.takeOffTheList(CurrentUser.actor(), event.id(), line));
        }
    }

    private String namesOf(List<Long> line) {
        return line.stream().map(person -> players.get(person).name()).collect(joining(" / "));
    }
}
