package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;

@SpringComponent
@Order(50)
record StandingsTab() implements TournamentTab {

    @Override
    public String name() {
        return "standings";
    }

    @Override
    public String title() {
        return tr("section.STANDINGS");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.tournament().isDrawn();
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        return StandingsDrawing.of(event);
    }
}
