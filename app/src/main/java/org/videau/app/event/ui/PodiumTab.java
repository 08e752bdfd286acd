package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;

/** It comes first, so a finished event opens on it. */
@SpringComponent
@Order(0)
record PodiumTab() implements TournamentTab {

    @Override
    public String name() {
        return "podium";
    }

    @Override
    public String title() {
        return tr("podium.title");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.status() == StoredTournament.Status.FINISHED;
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        return Podium.of(event);
    }
}
