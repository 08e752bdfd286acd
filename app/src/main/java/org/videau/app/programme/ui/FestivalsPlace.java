package org.videau.app.programme.ui;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.videau.app.event.FestivalService;
import org.videau.app.event.FestivalsChanged;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.MenuPlace;

/** In the menu once the club has one. Until then, organisers find it on the list of tournaments. */
@SpringComponent
record FestivalsPlace(FestivalService festivals) implements MenuPlace {
    @Override
    public String route() {
        return "festivals";
    }

    @Override
    public boolean isEarned() {
        return !festivals.all().isEmpty();
    }

    @Override
    public Topic changes() {
        return Topic.of(FestivalsChanged.class);
    }
}
