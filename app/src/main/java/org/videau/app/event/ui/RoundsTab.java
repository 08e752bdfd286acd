package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.MatchTables;
import org.videau.app.event.StoredTournament;
import org.videau.rules.tournament.stage.StageRules;

/** The matches of groups or of a Swiss, round by round. */
@SpringComponent
@Order(30)
record RoundsTab(ResultDialog result, MatchTables tables) implements CardsTab {

    @Override
    public String name() {
        return "rounds";
    }

    @Override
    public String title() {
        return tr("section.ROUNDS");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.tournament().isDrawn() && StageRules.of(event.tournament()).hasTable();
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        return RoundList.of(event, entriesFound(event, search), styleOf(event));
    }
}
