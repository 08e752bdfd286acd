package org.videau.app.programme.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.FestivalService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.HtmlFragment;

/** The ways from tournaments to festivals. */
@SpringComponent
@Order(5)
record FestivalExtension(FestivalService festivals) implements TournamentPageExtension {
    @Override
    public List<Element> eventFacts(StoredTournament event) {
        return festivals
                .of(event.id())
                .map(festival -> HtmlFragment.link(festival.route(), tr("festival.partOf", festival.name())))
                .stream()
                .toList();
    }

    @Override
    public List<Component> listActions() {
        return CurrentUser.may(Right.ORGANISE) && festivals.all().isEmpty()
                ? List.of(new Anchor("festivals", tr("festival.list")))
                : List.of();
    }
}
