package org.videau.app.tournament.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.videau.app.security.Right;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Tournament;

/** The top of a tournament's page: what it is, and what happens next. */
@SpringComponent
class Headline {
    private final SetupDialog setup;
    private final NextStep nextStep;
    private final List<TournamentPageExtension> extensions;

    Headline(SetupDialog setup, NextStep nextStep, List<TournamentPageExtension> extensions) {
        this.setup = setup;
        this.nextStep = nextStep;
        this.extensions = extensions;
    }

    Div of(StoredTournament event) {
        Div headline = new Div();
        Tournament tournament = event.tournament();
        Div actions = Blocks.row();
        if (CurrentUser.may(Right.ORGANISE)) {
            actions.add(Buttons.plain(tr("tournament.settings"), () -> setup.edit(event)));
        }
        nextStep.of(event).ifPresent(actions::add);
        headline.add(Blocks.heading(event.name(), actions));
        headline.add(Blocks.hint(String.join(
                " · ",
                Texts.date(event.details().date()),
                tr(Format.of(tournament.settings()).label()),
                tr("player.count", event.players()),
                tr("tournament.status." + event.status()))));
        Div tools = Blocks.of("row links");
        extensions.forEach(extension -> tools.add(extension.eventActions(event)));
        headline.add(tools);
        if (event.status() == StoredTournament.Status.FINISHED) {
            List<String> winners = Labels.winners(tournament);
            headline.add(Blocks.of(
                    "champion",
                    new Span(tr("tournament.champion", winners.size())),
                    new H2(String.join(", ", winners)),
                    new Div(Labels.otherWinners(event))));
        }
        return headline;
    }
}
