package org.videau.app.desk.ui;

import java.util.Locale;
import org.videau.app.event.StoredTournament;
import org.videau.app.money.PrizeService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.rules.tournament.Flight;

/** What can be printed. */
enum Printout {
    BRACKET,
    PAIRINGS,
    SLIPS,
    STANDINGS,
    PRIZES,
    LINKS;

    String route() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean appliesTo(StoredTournament event, PrizeService prizes) {
        return switch (this) {
            case BRACKET -> event.tournament().rounds(Flight.MAIN) > 0;
            case PAIRINGS, SLIPS -> event.status() == StoredTournament.Status.RUNNING;
            case STANDINGS -> event.tournament().isDrawn();
            case PRIZES ->
                event.tournament().isDrawn() && !prizes.pools(event.id()).isEmpty();
            case LINKS -> CurrentUser.may(Right.ORGANISE);
        };
    }
}
