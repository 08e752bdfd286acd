package org.videau.app.phone.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.LinkService;
import org.videau.app.people.PlayerDraft;
import org.videau.app.people.PlayerService;
import org.videau.app.phone.Phone;
import org.videau.app.phone.Receipt;
import org.videau.app.phone.SignUp;
import org.videau.app.phone.SignUpService;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.ErrorLine;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.programme.RegistrationService;

/** What a phone does by name: registering for one event or several of a festival's, checking in, and asking for one's page. */
@SpringComponent
record SignUpDialog(
        SignUpService signUps,
        RegistrationService registration,
        LinkService links,
        PlayerService players,
        SignUpForm form) {
    private static final int LIKELY_OFFERED = 6;

    /** On a plain club night, signing up in the room is also saying that one is here. */
    void byName(List<StoredTournament> events) {
        EventId first = events.get(0).id();
        boolean plain = !registration.isAskedFor(first);
        boolean here = plain && signUps.isOn(first);
        TextField name = new TextField(tr("signUp.name"));
        TextField club = new TextField(tr("signUp.club"));
        Checkbox ownPhone = ownPhone();
        SignUpForm.Choices choices = form.of(events, Optional.empty(), "");
        FormDialog dialog =
                new FormDialog(tr(plain ? "signUp.title" : "signUp.register"), name, club, choices, ownPhone);
        dialog.confirm(tr(here ? "signUp.confirm" : "signUp.enterMe"), () -> {
            PlayerDraft typed = new PlayerDraft(name.getValue(), club.getValue(), null);
            SignUp asked = choices.asked(here);
            askWhoItIs(
                    typed,
                    signUps.mightBe(typed, events, events.get(0).tournament().isDrawn()),
                    person -> show(person, signUps.signUp(person, asked, phone(ownPhone.getValue())), here));
        });
        name.focus();
        dialog.open();
    }

    boolean asksFirst(List<StoredTournament> events) {
        return events.size() > 1
                || events.get(0).isForPairs()
                || registration.isAskedFor(events.get(0).id());
    }

    /** At once if there is nothing to ask. */
    void byLink(String token, List<StoredTournament> events, Runnable afterwards) {
        StoredTournament first = events.get(0);
        long me = links.holder(token).player();
        if (!asksFirst(events)) {
            signUps.enter(token, SignUp.of(first.id(), false));
            afterwards.run();
            return;
        }
        SignUpForm.Choices choices =
                form.of(events, Optional.of(me), signUps.contactOf(token).orElse(""));
        FormDialog dialog = new FormDialog(
                events.size() == 1 ? first.name() : players.get(me).name(), choices);
        dialog.confirm(tr("signUp.enterMe"), () -> {
            signUps.enter(token, choices.asked(false));
            afterwards.run();
        });
        dialog.open();
    }

    void checkIn(List<StoredTournament> events) {
        TextField name = new TextField(tr("signUp.name"));
        Checkbox ownPhone = ownPhone();
        FormDialog dialog = new FormDialog(tr("signUp.checkIn"), name, ownPhone);
        dialog.confirm(tr("signUp.confirm"), () -> {
            PlayerDraft typed = new PlayerDraft(name.getValue(), "", null);
            askWhoItIs(
                    typed,
                    signUps.mightBe(typed, events, true),
                    person -> show(person, signUps.checkIn(person, events, phone(ownPhone.getValue())), true));
        });
        name.focus();
        dialog.open();
    }

    /** For a phone that has no link, or has lost it. {@code afterwards} runs once it has asked. */
    Div askForThePage(Runnable afterwards) {
        TextField name = new TextField(tr("signUp.name"));
        ErrorLine error = new ErrorLine();
        Button ask = Buttons.primary(
                tr("request.askForPage"),
                () -> error.attempt(() -> {
                    PlayerDraft typed = new PlayerDraft(name.getValue(), "", null);
                    askWhoItIs(typed, signUps.mightBe(typed, List.of(), false), person -> {
                        signUps.signUp(person, SignUp.PAGE_ONLY, phone(true))
                                .secret()
                                .ifPresent(RememberedLink::set);
                        afterwards.run();
                    });
                }));
        Buttons.pressOnEnter(ask, name);
        return Blocks.stack(name, error, ask);
    }

    /** What a phone shows until the desk has answered. */
    static Div codeCard(String name, String code) {
        return Blocks.of(
                "spotlight status", new H2(name), new Span(tr("request.showCode")), Blocks.of("code", new Text(code)));
    }

    private static Checkbox ownPhone() {
        return new Checkbox(tr("signUp.ownPhone"), RememberedLink.get().isEmpty());
    }

    private static Phone phone(boolean own) {
        return new Phone(Addresses.ofVisitor(), CurrentUser.browser(), RememberedLink.get(), own);
    }

    private static void show(PlayerDraft person, Receipt receipt, boolean here) {
        if (receipt.secret().isPresent()) {
            RememberedLink.set(receipt.secret().get());
            UI.getCurrent().navigate(PersonalView.class);
        } else if (receipt.code().isPresent()) {
            new FormDialog(
                            tr("request.sent"),
                            codeCard(person.name(), receipt.code().get()),
                            Blocks.hint(tr("request.nothingYet")))
                    .open();
        } else if (receipt.waitingFor().isEmpty()) {
            Notices.done(tr(here ? "signUp.checkedIn" : "signUp.entered", person.name()));
        } else {
            Notices.done(tr("signUp.waiting", person.name(), String.join(", ", receipt.waitingFor())));
        }
    }

    private static void askWhoItIs(PlayerDraft typed, List<PlayerDraft> likely, Consumer<PlayerDraft> goOn) {
        if (likely.isEmpty()) {
            goOn.accept(typed);
            return;
        }
        FormDialog dialog = new FormDialog(tr("signUp.isThisYou"));
        likely.stream()
                .limit(LIKELY_OFFERED)
                .forEach(person -> dialog.add(dialog.choice(person.nameAndClub(), () -> goOn.accept(person))));
        if (likely.size() > LIKELY_OFFERED) {
            dialog.add(Blocks.hint(tr("player.moreLikely", likely.size() - LIKELY_OFFERED)));
        }
        dialog.add(Buttons.quiet(tr("signUp.someoneElse", typed.name()), () -> dialog.submit(() -> goOn.accept(typed))))
                .open();
    }
}
