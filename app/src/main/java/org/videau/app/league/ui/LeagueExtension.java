package org.videau.app.league.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.league.LeagueService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.HtmlFragment;

/** The ways from tournaments to leagues. */
@SpringComponent
@Order(6)
record LeagueExtension(LeagueService leagues) implements TournamentPageExtension {
    @Override
    public List<Element> eventFacts(StoredTournament event) {
        return leagues
                .seasonOf(event.id())
                .map(season ->
                        HtmlFragment.link(leagues.get(season.league()).routeOf(season), tr("league.allDivisions")))
                .stream()
                .toList();
    }

    @Override
    public List<Component> listActions() {
        return CurrentUser.may(Right.ORGANISE) && leagues.all().isEmpty()
                ? List.of(new Anchor("leagues", tr("league.list")))
                : List.of();
    }
}
