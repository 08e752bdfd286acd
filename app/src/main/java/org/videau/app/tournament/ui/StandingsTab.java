package org.videau.app.tournament.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.kit.HtmlFragment;

final class StandingsTab implements TournamentTab {
    private final HtmlFragment root = new HtmlFragment();

    @Override
    public String title() {
        return tr("section.STANDINGS");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.tournament().isDrawn();
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(StoredTournament event) {
        root.showShared(event, title(), () -> StandingsTables.of(event.tournament()));
    }
}
