package org.videau.app.selfservice.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import org.springframework.core.annotation.Order;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.security.Right;
import org.videau.app.selfservice.LinkHolder;
import org.videau.app.selfservice.LinkService;
import org.videau.app.selfservice.SelfService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.TournamentPageExtension;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.QrCode;
import org.videau.app.ui.RememberedLink;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.Notices;

/** Signing up from a phone, and the QR code and switches that lead to it. */
@SpringComponent
@Order(10)
record SignUpExtension(SelfService self, AttendanceService attendance, LinkService links, PlayerService players)
        implements TournamentPageExtension {
    private static final int LIKELY_OFFERED = 6;

    @Override
    public List<Component> eventActions(StoredTournament event) {
        return List.of(Buttons.quiet(
                tr(CurrentUser.may(Right.ORGANISE) ? "share.titleOrganiser" : "share.title"), () -> share(event)));
    }

    @Override
    public List<Component> eventCalls(StoredTournament event) {
        boolean open = attendance.stateOf(event.id()).selfService()
                && event.status() != StoredTournament.Status.FINISHED
                && !CurrentUser.may(Right.SCORE);
        if (!open) {
            return List.of();
        }
        Optional<String> token = RememberedLink.get();
        Optional<LinkHolder> me = token.flatMap(own -> links.ifGood(own, Addresses.ofVisitor()));
        if (me.isEmpty()) {
            RememberedLink.setAside();
            return List.of(Buttons.primary(tr("signUp.title"), () -> signUp(event)));
        }
        // Anyone else who is handed this phone still types their name.
        Button someoneElse = Buttons.quiet(tr("signUp.another"), () -> signUp(event));
        if (me.get().in(event).isPresent() || event.tournament().isDrawn()) {
            return List.of(someoneElse);
        }
        return List.of(
                Buttons.primary(
                        tr("signUp.enterAs", players.get(me.get().player()).name()), () -> {
                            self.enter(token.get(), event.id());
                            UI.getCurrent().navigate(PersonalView.class);
                        }),
                someoneElse);
    }

    private void signUp(StoredTournament event) {
        TextField name = new TextField(tr("signUp.name"));
        TextField club = new TextField(tr("signUp.club"));
        Checkbox ownPhone =
                new Checkbox(tr("signUp.ownPhone"), RememberedLink.get().isEmpty());
        FormDialog dialog = new FormDialog(tr("signUp.title"), name, club, ownPhone);
        dialog.confirm(tr(self.isOn(event.id()) ? "signUp.confirm" : "signUp.enterMe"), () -> {
            PlayerDraft typed = new PlayerDraft(name.getValue(), club.getValue(), null);
            List<Player> likely = self.mightBe(event.id(), typed);

            if (likely.isEmpty()) {
                signUp(event, typed.name(), typed.club(), ownPhone.getValue());
            } else {
                askWhoItIs(event, likely, typed, ownPhone.getValue());
            }
        });
        name.focus();
        dialog.open();
    }

    private void askWhoItIs(StoredTournament event, List<Player> likely, PlayerDraft typed, boolean ownPhone) {
        FormDialog dialog = new FormDialog(tr("signUp.isThisYou"));
        likely.stream()
                .limit(LIKELY_OFFERED)
                .forEach(player -> dialog.add(dialog.choice(
                        player.nameAndClub(), () -> signUp(event, player.name(), player.club(), ownPhone))));
        if (likely.size() > LIKELY_OFFERED) {
            dialog.add(Blocks.hint(tr("player.moreLikely", likely.size() - LIKELY_OFFERED)));
        }
        dialog.add(Buttons.quiet(
                        tr("signUp.someoneElse", typed.name()),
                        () -> dialog.submit(() -> signUp(event, typed.name(), typed.club(), ownPhone))))
                .open();
    }

    private void signUp(StoredTournament event, String name, String club, boolean ownPhone) {
        self.signUp(event.id(), name, club, Addresses.ofVisitor(), CurrentUser.browser())
                .filter(token -> ownPhone)
                .ifPresentOrElse(
                        token -> {
                            RememberedLink.set(token);
                            UI.getCurrent().navigate(PersonalView.class, token);
                        },
                        () -> Notices.done(tr(self.isOn(event.id()) ? "signUp.checkedIn" : "signUp.entered")));
    }

    private void share(StoredTournament event) {
        FormDialog dialog = new FormDialog(event.name(), QrCode.withAddress("tournaments/" + event.id()));
        if (CurrentUser.may(Right.ORGANISE)) {
            Checkbox selfService = new Checkbox(
                    tr("share.selfService"), attendance.stateOf(event.id()).selfService());
            selfService.addValueChangeListener(ticked -> dialog.attempt(
                    () -> attendance.setSelfService(CurrentUser.actor(), event.id(), ticked.getValue())));
            Checkbox inRoom = new Checkbox(tr("share.inRoom"), self.isOn(event.id()));
            inRoom.addValueChangeListener(ticked ->
                    dialog.attempt(() -> attendance.setInRoom(CurrentUser.actor(), event.id(), ticked.getValue())));
            dialog.add(selfService, inRoom);
        }
        dialog.open();
    }
}
