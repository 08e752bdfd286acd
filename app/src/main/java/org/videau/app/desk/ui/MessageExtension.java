package org.videau.app.desk.ui;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.ui.Labels;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.people.ui.Recipients;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.ReadyMessage;
import org.videau.app.programme.RegistrationService;
import org.videau.app.room.ui.Calls;
import org.videau.app.room.ui.Reminders;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;

/** Offers the staff a ready message for each round that is being played, and for each player who is past a deadline. */
@SpringComponent
@Order(35)
record MessageExtension(
        TournamentService tournaments,
        RegistrationService registration,
        Calls calls,
        Reminders reminders,
        Recipients recipients)
        implements TournamentPageExtension {
    private record Choice(String label, Supplier<ReadyMessage> message) {}

    @Override
    public List<Component> eventActions(StoredTournament event) {
        return CurrentUser.may(Right.SCORE) && event.status() == StoredTournament.Status.RUNNING
                ? List.of(Buttons.quiet(tr("ready.open"), () -> offer(tournaments.get(event.id()))))
                : List.of();
    }

    private void offer(StoredTournament event) {
        Tournament tournament = event.tournament();
        List<Pairing> toPlay =
                tournament.pairings().stream().filter(Pairing::isPlayable).toList();
        List<Choice> choices = Stream.concat(
                        toPlay.stream()
                                .map(Pairing::round)
                                .distinct()
                                .map(round -> new Choice(Labels.brief(tournament, round), () -> about(event, round))),
                        toPlay.stream()
                                .filter(pairing -> calls.isOverdue(event, pairing))
                                .flatMap(pairing -> pairing.entries().stream())
                                .distinct()
                                .map(tournament::entry)
                                .map(late -> new Choice(
                                        tr("ready.lateChoice", late.name()), () -> reminders.of(event, late))))
                .toList();
        if (choices.isEmpty()) {
            throw ProblemException.invalid("ready.noRound");
        }
        Div shown = new Div(choices.get(0).message().get().component());
        Select<Choice> about = Fields.choice(tr("ready.about"), choices, choices.get(0), Choice::label);
        about.addValueChangeListener(chosen -> Notices.attempt(() -> {
            shown.removeAll();
            shown.add(chosen.getValue().message().get().component());
        }));
        about.setVisible(choices.size() > 1);
        new FormDialog(tr("ready.open"), about, shown).open();
    }

    private ReadyMessage about(StoredTournament event, Round round) {
        Tournament tournament = event.tournament();
        List<Pairing> matches = tournament.pairings(round).stream()
                .filter(pairing -> pairing.isPlayable()
                        || (pairing.state() == Pairing.State.BYE
                                && pairing.entries().size() == 1))
                .sorted(comparing(pairing -> !pairing.isPlayable()))
                .toList();
        String title = event.name() + " · " + Labels.brief(tournament, round);
        String lines = matches.stream().map(pairing -> line(event, pairing)).collect(joining("\n"));
        return new ReadyMessage(
                title,
                tr("ready.round", title, lines, Addresses.of("tournaments/" + event.id())),
                recipients.of(
                        matches.stream()
                                .flatMap(pairing -> pairing.entries().stream())
                                .map(tournament::entry)
                                .filter(Entry::isActive)
                                .flatMap(entry -> entry.members().stream())
                                .toList(),
                        CurrentUser.may(Right.ORGANISE)
                                ? registration.contacts(CurrentUser.actor(), event.id())
                                : Map.of()));
    }

    private String line(StoredTournament event, Pairing pairing) {
        Optional<String> where = !pairing.isPlayable()
                ? Optional.of(tr("calls.bye"))
                : calls.hasTable(event, pairing)
                        ? Optional.of(calls.where(event, pairing))
                        : calls.deadline(event, pairing);
        return Labels.players(event, pairing)
                + where.map(place -> " · " + place).orElse("");
    }
}
