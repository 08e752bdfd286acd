package org.videau.app.record.ui;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.MenuPlace;
import org.videau.app.record.SeasonService;
import org.videau.app.record.SeasonsChanged;

/** In the menu once the club has one. Organisers always have it, to make the first. */
@SpringComponent
record SeasonsPlace(SeasonService seasons) implements MenuPlace {
    @Override
    public String route() {
        return "seasons";
    }

    @Override
    public boolean isEarned() {
        return CurrentUser.may(Right.ORGANISE) || !seasons.all().isEmpty();
    }

    @Override
    public Topic changes() {
        return Topic.of(SeasonsChanged.class);
    }
}
