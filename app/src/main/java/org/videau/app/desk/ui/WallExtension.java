package org.videau.app.desk.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.platform.ui.kit.HtmlFragment;

/** The way to the wall screen. */
@SpringComponent
@Order(20)
record WallExtension() implements TournamentPageExtension {

    @Override
    public List<Element> eventLinks(StoredTournament event) {
        return List.of(HtmlFragment.link("wall/" + event.id(), tr("wall.title")));
    }
}
