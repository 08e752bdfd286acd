package org.videau.app.tournament.ui;

import com.vaadin.flow.component.Component;
import org.videau.app.tournament.StoredTournament;

/** One tab of a tournament's page. It is made once, so that scrolling and typing survive live updates. */
public interface TournamentTab {
    String title();

    boolean appliesTo(StoredTournament event);

    /** An urgent tab follows the matches, where a phone shows it without scrolling. */
    default boolean isUrgent() {
        return false;
    }

    Component component();

    void show(StoredTournament event);
}
