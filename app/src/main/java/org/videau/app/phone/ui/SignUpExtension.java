package org.videau.app.phone.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.phone.SignUpService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.QrCode;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Offer;
import org.videau.app.room.AttendanceService;

/** Signing up from a phone, and the QR code and switches that lead to it. */
@SpringComponent
@Order(10)
record SignUpExtension(
        SignUpService signUps,
        SignUpButtons buttons,
        AttendanceService attendance,
        ObjectProvider<RequestList> requests)
        implements TournamentPageExtension {
    @Override
    public List<Offer> eventOffers(StoredTournament event) {
        return List.of(new Offer(
                "share",
                tr(CurrentUser.may(Right.ORGANISE) ? "share.titleOrganiser" : "share.title"),
                Offer.Weight.QUIET,
                () -> share(event)));
    }

    @Override
    public List<Offer> eventCalls(StoredTournament event) {
        return buttons.of(List.of(event));
    }

    @Override
    public List<Component> eventNotices(StoredTournament event) {
        return CurrentUser.may(Right.ORGANISE) ? List.of(requests.getObject().onlyFor(event.id())) : List.of();
    }

    private void share(StoredTournament event) {
        FormDialog dialog = new FormDialog(event.name(), QrCode.withAddress("tournaments/" + event.id()));
        if (CurrentUser.may(Right.ORGANISE)) {
            Checkbox selfService = new Checkbox(
                    tr("share.selfService"), attendance.stateOf(event.id()).selfService());
            selfService.addValueChangeListener(ticked -> dialog.attempt(
                    () -> attendance.setSelfService(CurrentUser.actor(), event.id(), ticked.getValue())));
            Checkbox inRoom = new Checkbox(tr("share.inRoom"), signUps.isOn(event.id()));
            inRoom.addValueChangeListener(ticked ->
                    dialog.attempt(() -> attendance.setInRoom(CurrentUser.actor(), event.id(), ticked.getValue())));
            dialog.add(selfService, inRoom);
        }
        dialog.open();
    }
}
