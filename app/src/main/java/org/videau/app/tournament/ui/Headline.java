package org.videau.app.tournament.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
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
final class Headline extends Div {

    Headline(Services services, StoredTournament event) {
        Tournament tournament = event.tournament();
        Div actions = Blocks.row();
        if (CurrentUser.may(Right.ORGANISE)) {
            actions.add(Buttons.plain(tr("tournament.settings"), () -> SetupDialog.edit(services, event)));
        }
        NextStep.of(services, event).ifPresent(actions::add);
        add(Blocks.heading(event.name(), actions));
        add(Blocks.hint(String.join(
                " · ",
                Texts.date(event.details().date()),
                tr(Format.of(tournament.settings()).label()),
                tr("player.count", tournament.entries().size()),
                tr("tournament.status." + event.status()))));
        Div tools = Blocks.of("row links");
        services.extensions().forEach(extension -> tools.add(extension.eventActions(services, event)));
        add(tools);
        if (event.status() == StoredTournament.Status.FINISHED) {
            List<String> winners = Labels.winners(tournament);
            add(Blocks.of(
                    "champion",
                    new Span(tr("tournament.champion", winners.size())),
                    new H2(String.join(", ", winners)),
                    new Div(Labels.otherWinners(event))));
        }
    }
}
