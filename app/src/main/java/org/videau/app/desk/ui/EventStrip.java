package org.videau.app.desk.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.event.MeetingService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.EntryPicker;
import org.videau.app.event.ui.EventTag;
import org.videau.app.event.ui.NextStep;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.LineBox;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.RoomForecast;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;

/** The events in the room side by side, each with how far it has got or the button that moves it on. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
final class EventStrip extends Div {
    private final transient RoomForecast forecast;
    private final transient NextStep nextStep;
    private final transient EntryPicker entryPicker;
    private final transient Clock clock;
    private final transient MeetingService meetings;

    EventStrip(
            RoomForecast forecast, NextStep nextStep, EntryPicker entryPicker, Clock clock, MeetingService meetings) {
        this.meetings = meetings;
        this.forecast = forecast;
        this.nextStep = nextStep;
        this.entryPicker = entryPicker;
        this.clock = clock;
        addClassName("events");
    }

    void show(List<StoredTournament> events) {
        removeAll();
        events.forEach(event -> add(card(event, EventTag.among(events, event))));
    }

    private Div card(StoredTournament event, Element tag) {
        Div top = Blocks.of(
                "top",
                new HtmlFragment(new Element("a")
                        .attr("href", "tournaments/" + event.id())
                        .appendChild(tag)));
        if (CurrentUser.may(Right.ORGANISE) && !event.isForTeams()) {
            top.add(Buttons.icon(Icon.PERSON_PLUS, tr("desk.enter"), () -> enterLatecomers(event)));
        }
        Div card = Blocks.of(
                "card",
                top,
                nextStep.of(event).map(Component.class::cast).orElseGet(() -> new HtmlFragment(progress(event))));
        whyNothingIsDue(event.tournament()).map(Blocks::hint).ifPresent(card::add);
        return card;
    }

    private static Optional<String> whyNothingIsDue(Tournament tournament) {
        Rounds.Step step = Rounds.next(tournament);
        return switch (step) {
            case SWISS_ROUND, PLAY_OFF, CUT ->
                Optional.of(tr("desk.awaits." + step, tournament.rounds(Flight.SWISS) + 1));
            case RESULTS -> tournament.ready().isEmpty() ? Optional.of(tr("desk.awaitsReEntry")) : Optional.empty();
            case DRAW, FINISHED -> Optional.empty();
        };
    }

    private Element progress(StoredTournament event) {
        List<Pairing> matches = event.tournament().pairings();
        long played =
                matches.stream().filter(match -> match.result().isPresent()).count();
        long left = matches.stream().filter(match -> !match.isSettled()).count();
        String words = tr("desk.played", played, played + left);
        Element progress = new Element("div")
                .appendChild(HtmlFragment.hint(forecast.finishOf(event)
                        .map(finish -> tr("desk.finish", Texts.moment(finish, clock)))
                        .orElse(tr("tournament.status." + event.status()))));
        long awaiting = event.tournament().ready().stream()
                .filter(meeting ->
                        event.isForTeams() && !meetings.awaited(event, meeting).isEmpty())
                .count();
        if (awaiting > 0) {
            progress.empty().appendChild(HtmlFragment.link("tournaments/" + event.id(), tr("team.awaiting", awaiting)));
        }
        // Before the cut, most matches do not exist yet.
        boolean beforeTheCut =
                event.tournament().settings().hasCut() && event.tournament().rounds(Flight.MAIN) == 0;
        return matches.isEmpty() || beforeTheCut
                ? progress
                : progress.appendChild(new Element("progress")
                        .attr("value", String.valueOf(played))
                        .attr("max", String.valueOf(played + left))
                        .attr("title", words)
                        .attr("aria-label", words));
    }

    private void enterLatecomers(StoredTournament event) {
        LineBox box = entryPicker.of(event::id);
        box.field().setHelperText(event.isForPairs() ? tr("pair.typeHelp") : null);
        new FormDialog(event.name(), box).open();
        box.field().focus();
    }
}
