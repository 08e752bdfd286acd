package org.videau.app.selfservice.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jsoup.nodes.Element;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.festival.Festival;
import org.videau.app.festival.FestivalService;
import org.videau.app.registration.RegistrationService;
import org.videau.app.registration.Window;
import org.videau.app.selfservice.Agenda;
import org.videau.app.selfservice.Participant;
import org.videau.app.selfservice.SignUpService;
import org.videau.app.timetable.TimetableService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.ui.kit.Card;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.ListRow;
import org.videau.app.ui.kit.Tags;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.tournament.Format;

/** The events still to be drawn that someone has registered for or could, with the buttons to do so or to cancel. */
@SpringComponent
record OwnEvents(
        SignUpService signUps,
        SignUpDialog dialog,
        RegistrationService registration,
        AttendanceService attendance,
        TimetableService timetable,
        TournamentService tournaments,
        FestivalService festivals) {
    /** A button's id is its event's, with this in the lowest bit. */
    private static final int CANCEL = 1;

    Optional<Element> of(Agenda agenda) {
        Map<StoredTournament, Element> rows = new TreeMap<>(comparing((StoredTournament event) -> event.details()
                        .date()
                        .atTime(timetable.scheduleOf(event).start().orElse(LocalTime.MIDNIGHT)))
                .thenComparing(StoredTournament::id));
        for (Participant entered : agenda.coming()) {
            StoredTournament event = entered.event();
            ListRow row = row(event).end(Tags.good(tr("me.entered")));
            if (event.isForPairs()) {
                row.details(
                        entered.entry().partners().isEmpty()
                                ? tr("pair.alone")
                                : entered.entry().name());
            }
            rows.put(
                    event,
                    withButtons(
                            row,
                            event,
                            event.isForPairs() && entered.entry().partners().isEmpty()));
        }
        agenda.awaited()
                .forEach(event -> rows.put(
                        event,
                        withButtons(
                                row(event)
                                        .end(Tags.notable(tr(
                                                "me.turn",
                                                registration
                                                        .turnOf(
                                                                event,
                                                                agenda.player().id())
                                                        .orElse(0)))),
                                event,
                                false)));
        agenda.open()
                .forEach(event -> rows.put(
                        event,
                        row(event)
                                .end(HtmlFragment.button(2 * event.id(), "soft")
                                        .text(tr(registration.isFull(event) ? "me.joinTheList" : "me.enter")))
                                .element()));
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Card(tr("home.coming"))
                        .rows(List.copyOf(rows.values()))
                        .element());
    }

    void act(String token, long button) {
        StoredTournament event = tournaments.get(button / 2);
        if (button % 2 == CANCEL) {
            FormDialog.ask(event.name(), tr("me.cancelHelp"), tr("me.cancel"), () -> signUps.cancel(token, event.id()));
        } else {
            dialog.byLink(token, List.of(event), () -> {});
        }
    }

    private Element withButtons(ListRow row, StoredTournament event, boolean needsAPartner) {
        Element body = row.element().expectFirst(".body");
        if (needsAPartner && registration.windowOf(event) == Window.OPEN) {
            body.appendChild(HtmlFragment.button(2 * event.id(), "link").text(tr("me.namePartner")));
        }
        if (registration.isAskedFor(event.id())
                && attendance.stateOf(event.id()).selfService()) {
            body.appendChild(
                    HtmlFragment.button(2 * event.id() + CANCEL, "link").text(tr("me.cancel")));
        }
        return row.element();
    }

    private ListRow row(StoredTournament event) {
        return new ListRow(event.name())
                .linkTitle("tournaments/" + event.id())
                .details(
                        Texts.date(event.details().date())
                                + timetable
                                        .scheduleOf(event)
                                        .start()
                                        .map(time -> ", " + Texts.time(time))
                                        .orElse(""),
                        festivals
                                .of(event.id())
                                .map(Festival::name)
                                .orElse(tr(
                                        Format.of(event.tournament().settings()).label())));
    }
}
