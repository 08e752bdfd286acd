package org.videau.app.room.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.textfield.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.core.annotation.Order;
import org.videau.app.room.Exports;
import org.videau.app.room.Spreadsheet;
import org.videau.app.security.Right;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.Services;
import org.videau.app.tournament.ui.TournamentPageExtension;
import org.videau.app.tournament.ui.TournamentTab;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.QrCode;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.Downloads;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.Notices;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.tournament.Pairing;

/** What the room adds to a tournament's page: signing up, sharing, paper, and deadlines. */
@org.springframework.stereotype.Component
@Order(1)
class RoomActions implements TournamentPageExtension {
    private final RoomServices room;
    private final LiveUpdates live;

    RoomActions(RoomServices room, LiveUpdates live) {
        this.room = room;
        this.live = live;
    }

    @Override
    public List<Component> eventActions(Services services, StoredTournament event) {
        List<Component> actions = new ArrayList<>();
        if (room.register().stateOf(event.id()).selfService()
                && event.status() != StoredTournament.Status.FINISHED
                && !CurrentUser.may(Right.SCORE)) {
            actions.add(Blocks.of("call", Buttons.primary(tr("signUp.title"), () -> signUp(event))));
        }
        actions.add(Buttons.quiet(
                tr(CurrentUser.may(Right.ORGANISE) ? "share.titleOrganiser" : "share.title"), () -> share(event)));
        actions.add(new Anchor("wall/" + event.id(), tr("wall.title")));
        if (event.tournament().isDrawn() || CurrentUser.may(Right.ORGANISE)) {
            actions.add(Buttons.quiet(
                    tr("paper.title"), () -> printout(services.tournaments().get(event.id()))));
        }
        return actions;
    }

    @Override
    public List<Component> matchActions(Services services, StoredTournament event, Pairing pairing, FormDialog dialog) {
        return CurrentUser.may(Right.ORGANISE) && pairing.isPlayable()
                ? List.of(dialog.choice(tr("deadline.title"), () -> deadline(event, pairing)))
                : List.of();
    }

    private void signUp(StoredTournament event) {
        TextField name = new TextField(tr("signUp.name"));
        TextField club = new TextField(tr("signUp.club"));
        FormDialog dialog = new FormDialog(tr("signUp.title"), name, club);
        Buttons.pressOnEnter(
                dialog.confirm(
                        tr("signUp.confirm"),
                        () -> room.self()
                                .signUp(
                                        event.id(),
                                        name.getValue(),
                                        club.getValue(),
                                        Addresses.ofVisitor(),
                                        CurrentUser.browser())
                                .ifPresentOrElse(
                                        token -> UI.getCurrent().navigate(PersonalView.class, token),
                                        () -> Notices.done(tr("signUp.checkedIn")))),
                name,
                club);
        name.focus();
        dialog.open();
    }

    private void share(StoredTournament event) {
        FormDialog dialog = new FormDialog(event.name(), QrCode.withAddress("tournaments/" + event.id()));
        if (CurrentUser.may(Right.ORGANISE)) {
            Checkbox selfService = new Checkbox(
                    tr("share.selfService"), room.register().stateOf(event.id()).selfService());
            selfService.addValueChangeListener(ticked -> dialog.attempt(
                    () -> room.register().setSelfService(CurrentUser.actor(), event.id(), ticked.getValue())));
            Checkbox inRoom = new Checkbox(
                    tr("share.inRoom"),
                    room.room().eventsInRoom().stream().anyMatch(other -> other.id() == event.id()));
            inRoom.addValueChangeListener(ticked -> dialog.attempt(
                    () -> room.register().setInRoom(CurrentUser.actor(), event.id(), ticked.getValue())));
            dialog.add(selfService, inRoom);
        }
        dialog.open();
    }

    private static void printout(StoredTournament event) {
        FormDialog dialog = new FormDialog(tr("paper.title"), new H3(tr("paper.print")));
        for (Printout printout : Printout.values()) {
            if (printout.appliesTo(event)) {
                dialog.add(new Anchor(
                        "print/" + event.id() + "/" + printout.route(), tr("paper." + printout), AnchorTarget.BLANK));
            }
        }
        List<Spreadsheet> tables = Exports.of(event, Texts.locale());
        dialog.add(
                new H3(tr("paper.export")),
                Downloads.link(tr("paper.workbook"), event.name() + ".xlsx", () -> Spreadsheet.xlsx(tables)));
        tables.forEach(table -> dialog.add(
                Downloads.link(table.title() + " (CSV)", event.name() + " " + table.title() + ".csv", table::csv)));
        dialog.open();
    }

    private void deadline(StoredTournament event, Pairing pairing) {
        DatePicker due = Fields.date(
                tr("deadline.title"),
                room.register().stateOf(event.id()).deadline(pairing).orElse(null));
        due.setClearButtonVisible(true);
        Checkbox wholeRound = new Checkbox(tr("deadline.wholeRound"));
        FormDialog dialog = new FormDialog(Labels.players(event, pairing), due, wholeRound);
        dialog.confirm(
                tr("action.save"),
                () -> room.register()
                        .setDeadline(
                                CurrentUser.actor(),
                                event.id(),
                                (wholeRound.getValue()
                                                ? event.tournament().pairings(pairing.round())
                                                : List.of(pairing))
                                        .stream().map(Pairing::id).toList(),
                                due.getValue()));
        dialog.open();
    }

    @Override
    public Optional<TournamentTab> tab(Services services) {
        return Optional.of(new CallsTab(room.room(), room.calls(), services.tournaments(), live));
    }
}
