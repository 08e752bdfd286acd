package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.MatchTables;
import org.videau.app.event.StoredTournament;
import org.videau.rules.tournament.Flight;

/** Each group as a crosstable. */
@SpringComponent
@Order(20)
record GroupsTab(ResultDialog result, MatchTables tables) implements CardsTab {

    @Override
    public String name() {
        return "groups";
    }

    @Override
    public String title() {
        return tr("section.GROUPS");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.tournament().rounds(Flight.GROUP) > 0;
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        return Crosstables.of(event, entriesFound(event, search), styleOf(event));
    }
}
