package org.videau.app.tournament.ui;

import java.util.Optional;

import com.vaadin.flow.component.Component;
import org.videau.app.tournament.Event;
import java.util.List;
import org.videau.rules.tournament.Pairing;
import org.videau.app.shell.Sheet;

/** What another feature adds to a tournament's screens. It lets those features depend on tournaments, and not the reverse. */
public interface Extension {

    /** Links and buttons under the tournament's title. */
    default List<Component> eventActions(Services services, Event event) {
        return List.of();
    }

    /** More things to do with a match, in the sheet that takes its result. */
    default List<Component> matchActions(Services services, Event event, Pairing pairing, Sheet sheet) {
        return List.of();
    }

/** One more tab. */
default Optional<Panel> panel(Services services) {
    return Optional.empty();
}
}
