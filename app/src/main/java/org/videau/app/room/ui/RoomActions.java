package org.videau.app.room.ui;

import static org.videau.app.shell.Texts.tr;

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
import org.videau.app.access.Right;
import org.videau.app.room.Exports;
import org.videau.app.room.Spreadsheet;
import org.videau.app.shell.Addresses;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.Downloads;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Live;
import org.videau.app.shell.Notices;
import org.videau.app.shell.QrCode;
import org.videau.app.shell.Sheet;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.ui.Extension;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.Panel;
import org.videau.app.tournament.ui.Services;
import org.videau.rules.tournament.Pairing;

/** What the room adds to a tournament's page: signing up, sharing, paper, and deadlines. */
@org.springframework.stereotype.Component
@Order(1)
class RoomActions implements Extension {
    private final RoomServices room;
    private final Live live;

    RoomActions(RoomServices room, Live live) {
        this.room = room;
        this.live = live;
    }

    @Override
    public List<Component> eventActions(Services services, Event event) {
        List<Component> actions = new ArrayList<>();
        if (room.room().register(event.id()).selfService()
                && event.status() != Event.Status.FINISHED
                && !Visitor.may(Right.SCORE)) {
            actions.add(Blocks.of("call", Buttons.primary(tr("signUp.title"), () -> signUp(event))));
        }
        actions.add(Buttons.quiet(
                tr(Visitor.may(Right.ORGANISE) ? "share.titleOrganiser" : "share.title"), () -> share(event)));
        actions.add(new Anchor("wall/" + event.id(), tr("wall.title")));
        if (event.tournament().isDrawn() || Visitor.may(Right.ORGANISE)) {
            actions.add(Buttons.quiet(
                    tr("paper.title"), () -> paper(services.tournaments().get(event.id()))));
        }
        return actions;
    }

    @Override
    public List<Component> matchActions(Services services, Event event, Pairing pairing, Sheet sheet) {
        return Visitor.may(Right.ORGANISE) && pairing.isPlayable()
                ? List.of(sheet.choice(tr("deadline.title"), () -> deadline(event, pairing)))
                : List.of();
    }

    private void signUp(Event event) {
        TextField name = new TextField(tr("signUp.name"));
        TextField club = new TextField(tr("signUp.club"));
        Sheet sheet = new Sheet(tr("signUp.title"), name, club);
        Buttons.pressOnEnter(
                sheet.confirm(
                        tr("signUp.confirm"),
                        () -> room.self()
                                .signUp(
                                        event.id(),
                                        name.getValue(),
                                        club.getValue(),
                                        Addresses.ofVisitor(),
                                        Visitor.browser())
                                .ifPresentOrElse(
                                        token -> UI.getCurrent().navigate(PersonalView.class, token),
                                        () -> Notices.done(tr("signUp.checkedIn")))),
                name,
                club);
        name.focus();
        sheet.open();
    }

    private void share(Event event) {
        Sheet sheet = new Sheet(event.name(), QrCode.withAddress("tournaments/" + event.id()));
        if (Visitor.may(Right.ORGANISE)) {
            Checkbox selfService = new Checkbox(
                    tr("share.selfService"), room.room().register(event.id()).selfService());
            selfService.addValueChangeListener(ticked -> sheet.attempt(
                    () -> room.register().setSelfService(Visitor.actor(), event.id(), ticked.getValue())));
            Checkbox inRoom = new Checkbox(
                    tr("share.inRoom"),
                    room.room().eventsInRoom().stream().anyMatch(other -> other.id() == event.id()));
            inRoom.addValueChangeListener(ticked ->
                    sheet.attempt(() -> room.register().setInRoom(Visitor.actor(), event.id(), ticked.getValue())));
            sheet.add(selfService, inRoom);
        }
        sheet.open();
    }

    private static void paper(Event event) {
        Sheet sheet = new Sheet(tr("paper.title"), new H3(tr("paper.print")));
        for (Paper paper : Paper.values()) {
            if (paper.appliesTo(event)) {
                sheet.add(new Anchor(
                        "print/" + event.id() + "/" + paper.route(), tr("paper." + paper), AnchorTarget.BLANK));
            }
        }
        List<Spreadsheet> tables = Exports.of(event, Texts.locale());
        sheet.add(
                new H3(tr("paper.export")),
                Downloads.link(tr("paper.workbook"), event.name() + ".xlsx", () -> Spreadsheet.xlsx(tables)));
        tables.forEach(table -> sheet.add(
                Downloads.link(table.title() + " (CSV)", event.name() + " " + table.title() + ".csv", table::csv)));
        sheet.open();
    }

    private void deadline(Event event, Pairing pairing) {
        DatePicker due = Fields.date(
                tr("deadline.title"),
                room.room().register(event.id()).deadline(pairing).orElse(null));
        due.setClearButtonVisible(true);
        Checkbox wholeRound = new Checkbox(tr("deadline.wholeRound"));
        Sheet sheet = new Sheet(Labels.players(event, pairing), due, wholeRound);
        sheet.confirm(
                tr("action.save"),
                () -> room.register()
                        .setDeadline(
                                Visitor.actor(),
                                event.id(),
                                (wholeRound.getValue()
                                                ? event.tournament().pairings(pairing.round())
                                                : List.of(pairing))
                                        .stream().map(Pairing::id).toList(),
                                due.getValue()));
        sheet.open();
    }

    @Override
    public Optional<Panel> panel(Services services) {
        return Optional.of(new CallsPanel(room.room(), services.tournaments(), live));
    }
}
