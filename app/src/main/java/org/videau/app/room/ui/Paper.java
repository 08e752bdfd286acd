package org.videau.app.room.ui;

import java.util.Locale;
import org.videau.app.access.Right;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.rules.tournament.Flight;

/** What can be printed. */
enum Paper {
    BRACKET,
    PAIRINGS,
    SLIPS,
    STANDINGS,
    LINKS;

    String route() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean appliesTo(Event event) {
        return switch (this) {
            case BRACKET -> event.tournament().rounds(Flight.MAIN) > 0;
            case PAIRINGS, SLIPS -> event.status() == Event.Status.RUNNING;
            case STANDINGS -> event.tournament().isDrawn();
            case LINKS -> Visitor.may(Right.ORGANISE);
        };
    }
}
