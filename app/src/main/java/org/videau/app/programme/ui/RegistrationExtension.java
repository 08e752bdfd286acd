package org.videau.app.programme.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.programme.RegistrationService;
import org.videau.app.programme.Terms;

/** Says how an event's registration stands, and lets an organiser set its terms. */
@SpringComponent
@Order(11)
record RegistrationExtension(RegistrationService registration, TermsDialog terms, RegistrationWords words)
        implements TournamentPageExtension {
    @Override
    public List<Component> settingsActions(StoredTournament event, FormDialog dialog) {
        return event.tournament().isDrawn() || event.isForTeams()
                ? List.of()
                : List.of(dialog.choice(tr("registration.title"), () -> terms.open(event)));
    }

    @Override
    public List<Element> eventFacts(StoredTournament event) {
        if (event.tournament().isDrawn()) {
            StoredTournament next = registration.stillOpen(event.id());
            return next.tournament().isDrawn()
                    ? List.of()
                    : List.of(
                            HtmlFragment.link("tournaments/" + next.id(), tr("registration.nextJackpot", next.name())));
        }
        Terms own = registration.termsOf(event.id());
        return own.equals(Terms.NONE)
                ? List.of()
                : List.of(new Element("span")
                        .text(words.places(event) + " · " + words.window(event)
                                + (registration.drawsItself(event.id())
                                        ? " · " + tr("registration.drawsItself")
                                        : "")));
    }
}
