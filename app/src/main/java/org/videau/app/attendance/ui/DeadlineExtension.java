package org.videau.app.attendance.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.attendance.DeskState;
import org.videau.app.security.Right;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.TournamentPageExtension;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.rules.tournament.Pairing;

/** Lets an organiser say by when a match is to be played. */
@SpringComponent
@Order(50)
record DeadlineExtension(AttendanceService attendance) implements TournamentPageExtension {

    @Override
    public List<Component> matchActions(StoredTournament event, Pairing pairing, FormDialog dialog) {
        return CurrentUser.may(Right.ORGANISE) && pairing.isPlayable()
                ? List.of(dialog.choice(tr("deadline.title"), () -> deadline(event, pairing)))
                : List.of();
    }

    private void deadline(StoredTournament event, Pairing pairing) {
        DeskState shown = attendance.stateOf(event.id());
        DatePicker due =
                Fields.date(tr("deadline.title"), shown.deadline(pairing).orElse(null));
        due.setClearButtonVisible(true);
        Checkbox wholeRound = new Checkbox(tr("deadline.wholeRound"));
        FormDialog dialog = new FormDialog(Labels.players(event, pairing), due, wholeRound);
        dialog.confirm(
                tr("action.save"),
                () -> attendance.replaceDeadline(
                        CurrentUser.actor(),
                        event.id(),
                        shown,
                        (wholeRound.getValue() ? event.tournament().pairings(pairing.round()) : List.of(pairing))
                                .stream().map(Pairing::id).toList(),
                        Fields.optional(due).orElse(null)));
        dialog.open();
    }
}
