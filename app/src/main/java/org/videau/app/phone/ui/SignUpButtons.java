package org.videau.app.phone.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.LinkHolder;
import org.videau.app.people.PlayerService;
import org.videau.app.phone.SignUpService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Offer;
import org.videau.app.programme.RegistrationService;
import org.videau.app.programme.Window;
import org.videau.app.room.AttendanceService;

/** What a visitor can do about some events from their phone. */
@SpringComponent
public record SignUpButtons(
        SignUpService signUps,
        SignUpDialog dialog,
        RegistrationService registration,
        AttendanceService attendance,
        PlayerService players,
        RememberedPerson remembered) {
    private static final String SIGN_UP = "sign-up";

    /** For a festival's events, or for one that is on its own. */
    public List<Offer> of(List<StoredTournament> events) {
        List<StoredTournament> allowed = events.stream()
                .filter(event -> attendance.stateOf(event.id()).selfService()
                        && event.status() != StoredTournament.Status.FINISHED)
                .toList();
        if (allowed.isEmpty() || CurrentUser.may(Right.SCORE)) {
            return List.of();
        }
        boolean plain = !registration.isAskedFor(allowed.get(0).id());
        List<StoredTournament> open = allowed.stream()
                .filter(event -> plain || registration.windowOf(event) == Window.OPEN)
                .toList();
        Optional<LinkHolder> me = remembered.get();
        List<Offer> buttons = new ArrayList<>();
        me.ifPresent(holder -> {
            List<StoredTournament> left = open.stream()
                    .filter(event ->
                            !event.tournament().isDrawn() && !registration.isRegistered(event, holder.player()))
                    .toList();
            if (!left.isEmpty()) {
                buttons.add(new Offer(
                        dialog.asksFirst(left) ? SIGN_UP : "",
                        tr("signUp.enterAs", players.get(holder.player()).name()),
                        Offer.Weight.PRIMARY,
                        () -> dialog.byLink(
                                RememberedLink.get().orElse(""),
                                left,
                                () -> UI.getCurrent().navigate(PersonalView.class))));
            }
        });
        if (!open.isEmpty()) {
            // Anyone else who is handed this phone still types their name.
            buttons.add(new Offer(
                    buttons.isEmpty() ? SIGN_UP : "",
                    tr(me.isPresent() ? "signUp.another" : plain ? "signUp.title" : "signUp.register"),
                    me.isPresent() ? Offer.Weight.QUIET : Offer.Weight.PRIMARY,
                    () -> dialog.byName(open)));
        }
        if (!plain && allowed.stream().anyMatch(event -> signUps.isOn(event.id()))) {
            buttons.add(new Offer("check-in", tr("signUp.checkIn"), Offer.Weight.PLAIN, () -> dialog.checkIn(events)));
        }
        return buttons;
    }
}
