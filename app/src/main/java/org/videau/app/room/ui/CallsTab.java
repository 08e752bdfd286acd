package org.videau.app.room.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentTab;
import org.videau.app.platform.store.Topic;
import org.videau.app.room.RoomChanged;

/** "Where do I play?", for whoever has no personal link. It follows the matches, where a phone shows it without scrolling. */
@SpringComponent
@Order(40)
record CallsTab(Calls calls) implements TournamentTab {

    @Override
    public String name() {
        return "tables";
    }

    @Override
    public String title() {
        return tr("calls.title");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.status() == StoredTournament.Status.RUNNING;
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        return calls.table(event, search);
    }

    @Override
    public boolean isSearched() {
        return true;
    }

    /** A player can be called or freed by another event. */
    @Override
    public Topic otherChanges() {
        return Topic.of(RoomChanged.class);
    }
}
