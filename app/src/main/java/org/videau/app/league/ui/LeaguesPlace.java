package org.videau.app.league.ui;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.videau.app.league.LeagueService;
import org.videau.app.league.LeaguesChanged;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.MenuPlace;

/** In the menu once the club has one. Until then, organisers find it on the list of tournaments. */
@SpringComponent
record LeaguesPlace(LeagueService leagues) implements MenuPlace {
    @Override
    public String route() {
        return "leagues";
    }

    @Override
    public boolean isEarned() {
        return !leagues.all().isEmpty();
    }

    @Override
    public Topic changes() {
        return Topic.of(LeaguesChanged.class);
    }
}
