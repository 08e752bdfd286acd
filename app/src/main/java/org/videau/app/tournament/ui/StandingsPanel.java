package org.videau.app.tournament.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import org.videau.app.shell.Markup;
import org.videau.app.tournament.Event;

final class StandingsPanel implements Panel {
    private final Markup root = new Markup();

    @Override
    public String title() {
        return tr("section.STANDINGS");
    }

    @Override
    public boolean appliesTo(Event event) {
        return event.tournament().isDrawn();
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        root.showShared(event, title(), () -> StandingsTables.of(event.tournament()));
    }
}
