package org.videau.app.tournament.ui;

import com.vaadin.flow.component.Component;
import org.videau.app.tournament.Event;

/** One tab of a tournament's page. It is made once, so that scrolling and typing survive live updates. */
public interface Panel {
    String title();

    boolean appliesTo(Event event);

    /** An urgent tab follows the matches, where a phone shows it without scrolling. */
    default boolean isUrgent() {
        return false;
    }

    Component component();

    void show(Event event);
}
