package org.videau.app.selfservice.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.videau.app.festival.FestivalService;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.player.ui.PartnerField;
import org.videau.app.prize.ui.PrizeDrawing;
import org.videau.app.registration.RegistrationService;
import org.videau.app.selfservice.LinkHolder;
import org.videau.app.selfservice.LinkService;
import org.videau.app.selfservice.SignUp;
import org.videau.app.selfservice.SignUpService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.Amounts;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.RememberedLink;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.Notices;

/** Registering from a phone, for one event or for several of a festival's, and checking in by name. */
@SpringComponent
public record SignUpDialog(
        SignUpService signUps,
        RegistrationService registration,
        LinkService links,
        PlayerService players,
        PrizeDrawing prizes,
        FestivalService festivals,
        Amounts amounts) {
    private static final int LIKELY_OFFERED = 6;

    /** Whom this browser remembers, if its link is still good. */
    public Optional<LinkHolder> remembered() {
        Optional<LinkHolder> me = RememberedLink.get().flatMap(own -> links.ifGood(own, Addresses.ofVisitor()));
        if (me.isEmpty()) {
            RememberedLink.setAside();
        }
        return me;
    }

    /** On a plain club night, signing up in the room is also saying that one is here. */
    public void byName(List<StoredTournament> events) {
        long first = events.get(0).id();
        boolean plain = !registration.isAskedFor(first);
        TextField name = new TextField(tr("signUp.name"));
        TextField club = new TextField(tr("signUp.club"));
        Checkbox ownPhone =
                new Checkbox(tr("signUp.ownPhone"), RememberedLink.get().isEmpty());
        Choices choices = new Choices(events);
        FormDialog dialog =
                new FormDialog(tr(plain ? "signUp.title" : "signUp.register"), name, club, choices, ownPhone);
        dialog.confirm(tr(plain && signUps.isOn(first) ? "signUp.confirm" : "signUp.enterMe"), () -> {
            PlayerDraft typed = new PlayerDraft(name.getValue(), club.getValue(), null);
            SignUp asked = choices.asked(plain);
            askWhoItIs(
                    typed,
                    signUps.mightBe(typed, events, events.get(0).tournament().isDrawn()),
                    person -> {
                        SignUpService.Receipt receipt =
                                signUps.signUp(person, asked, Addresses.ofVisitor(), CurrentUser.browser());
                        receipt.link()
                                .filter(token -> ownPhone.getValue())
                                .ifPresentOrElse(
                                        token -> {
                                            RememberedLink.set(token);
                                            UI.getCurrent().navigate(PersonalView.class, token);
                                        },
                                        () -> Notices.done(
                                                receipt.waitingFor().isEmpty()
                                                        ? tr(
                                                                plain && signUps.isOn(first)
                                                                        ? "signUp.checkedIn"
                                                                        : "signUp.entered")
                                                        : tr(
                                                                "signUp.waiting",
                                                                String.join(", ", receipt.waitingFor()))));
                    });
        });
        name.focus();
        dialog.open();
    }

    /** At once if there is nothing to ask. */
    public void byLink(String token, List<StoredTournament> events, Runnable afterwards) {
        StoredTournament first = events.get(0);
        if (events.size() == 1 && !first.isForPairs() && !registration.isAskedFor(first.id())) {
            signUps.enter(token, SignUp.of(first.id(), false));
            afterwards.run();
            return;
        }
        Choices choices = new Choices(events);
        FormDialog dialog = new FormDialog(
                events.size() == 1
                        ? first.name()
                        : players.get(links.holder(token).player()).name(),
                choices);
        dialog.confirm(tr("signUp.enterMe"), () -> {
            signUps.enter(token, choices.asked(false));
            afterwards.run();
        });
        dialog.open();
    }

    public void checkIn(List<StoredTournament> events) {
        TextField name = new TextField(tr("signUp.name"));
        FormDialog dialog = new FormDialog(tr("signUp.checkIn"), name);
        dialog.confirm(tr("signUp.confirm"), () -> {
            PlayerDraft typed = new PlayerDraft(name.getValue(), "", null);
            askWhoItIs(typed, signUps.mightBe(typed, events, true), person -> {
                signUps.checkIn(
                        person,
                        events.stream().map(StoredTournament::id).toList(),
                        Addresses.ofVisitor(),
                        CurrentUser.browser());
                Notices.done(tr("signUp.welcome", person.name()));
            });
        });
        name.focus();
        dialog.open();
    }

    private static void askWhoItIs(PlayerDraft typed, List<Player> likely, Consumer<PlayerDraft> goOn) {
        if (likely.isEmpty()) {
            goOn.accept(typed);
            return;
        }
        FormDialog dialog = new FormDialog(tr("signUp.isThisYou"));
        likely.stream()
                .limit(LIKELY_OFFERED)
                .forEach(player -> dialog.add(dialog.choice(player.nameAndClub(), () -> goOn.accept(player.draft()))));
        if (likely.size() > LIKELY_OFFERED) {
            dialog.add(Blocks.hint(tr("player.moreLikely", likely.size() - LIKELY_OFFERED)));
        }
        dialog.add(Buttons.quiet(tr("signUp.someoneElse", typed.name()), () -> dialog.submit(() -> goOn.accept(typed))))
                .open();
    }

    /** The events to tick if there are several, a partner for doubles, and a contact. */
    private final class Choices extends Div {
        private final transient List<Supplier<Optional<SignUp.Choice>>> answers = new ArrayList<>();
        private final TextField contact = new TextField(tr("registration.contact"));

        Choices(List<StoredTournament> events) {
            addClassName("stack");
            events.forEach(event -> offer(event, events.size() == 1));
            festivals
                    .of(events.get(0).id())
                    .filter(festival -> festival.fee() > 0)
                    .ifPresent(festival -> add(Blocks.hint(tr("signUp.festivalFee", amounts.of(festival.fee())))));
            contact.setHelperText(tr("registration.contactHelp"));
            contact.setVisible(registration.isAskedFor(events.get(0).id()));
            add(contact);
        }

        private void offer(StoredTournament event, boolean theOnlyOne) {
            boolean full = !event.tournament().isDrawn() && registration.isFull(event);
            Checkbox chosen = new Checkbox(full ? tr("registration.waits", event.name()) : event.name(), theOnlyOne);
            List<String> fees = prizes.feesOf(event.id());
            chosen.setHelperText(fees.isEmpty() ? null : String.join(" · ", fees));
            chosen.setVisible(!theOnlyOne || full || !fees.isEmpty());
            PartnerField partner = new PartnerField(players, tr("pair.partner"));
            partner.setHelperText(tr("signUp.partnerHelp"));
            Runnable showPartner = () ->
                    partner.setVisible(event.isForPairs() && !event.tournament().isDrawn() && chosen.getValue());
            chosen.addValueChangeListener(ticked -> showPartner.run());
            showPartner.run();
            add(chosen, partner);
            answers.add(() ->
                    Optional.of(new SignUp.Choice(event.id(), partner.named())).filter(choice -> chosen.getValue()));
        }

        SignUp asked(boolean here) {
            return new SignUp(
                    answers.stream().flatMap(answer -> answer.get().stream()).toList(), contact.getValue(), here);
        }
    }
}
