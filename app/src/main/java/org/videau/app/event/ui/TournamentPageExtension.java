package org.videau.app.event.ui;

import com.vaadin.flow.component.Component;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Offer;
import org.videau.rules.tournament.Pairing;

/** The buttons that another feature adds to a tournament's screens. It lets those features depend on tournaments, and not the reverse. */
public interface TournamentPageExtension {

    /** The dialogs that anyone may open, under the tournament's title. */
    default List<Offer> eventOffers(StoredTournament event) {
        return List.of();
    }

    /** The links that anyone may follow, beside those. */
    default List<Element> eventLinks(StoredTournament event) {
        return List.of();
    }

    /** The staff's links and buttons, after those. */
    default List<Component> eventActions(StoredTournament event) {
        return List.of();
    }

    /** The main button, for whoever has something to do here. A phone never folds it away. */
    default List<Offer> eventCalls(StoredTournament event) {
        return List.of();
    }

    /** Lines that anyone may read, above the tabs. */
    default List<Element> eventFacts(StoredTournament event) {
        return List.of();
    }

    /** What waits for the staff, after those. */
    default List<Component> eventNotices(StoredTournament event) {
        return List.of();
    }

    /** What to know or do first, in the dialog that takes a match's result. */
    default List<Component> matchNotices(StoredTournament event, Pairing pairing, FormDialog dialog) {
        return List.of();
    }

    /** More things to do with a match, in the dialog that takes its result. */
    default List<Component> matchActions(StoredTournament event, Pairing pairing, FormDialog dialog) {
        return List.of();
    }

    /** What a plain club night does without, at the foot of a tournament's settings. */
    default List<Component> settingsActions(StoredTournament event, FormDialog dialog) {
        return List.of();
    }

    /** Beside the title of the list of tournaments. */
    default List<Component> listActions() {
        return List.of();
    }
}
