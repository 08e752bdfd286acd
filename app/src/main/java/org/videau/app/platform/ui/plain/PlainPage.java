package org.videau.app.platform.ui.plain;

import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;

/** A page that is a function from facts to HTML. It is drawn as for a visitor, and shared by all who are at its address. */
public interface PlainPage {
    /** Ends a route that names something. */
    String ID = "/(\\d{1,18})";

    /** A regular expression. Its group, if it has one, is the address's id. */
    String routes();

    Topic changes(PageAddress address);

    /** A refusal that something is not found makes the page say so. */
    PageContent draw(PageAddress address);

    /** Whether Vaadin has the same route, for those who have something to enter. */
    default boolean hasAView() {
        return true;
    }

    /** {@code remembered} says whether the reader's browser keeps a personal link. */
    default boolean yieldsToItsView(PageAddress address, boolean remembered) {
        return hasAView() && CurrentUser.may(Right.SCORE);
    }

    /** Such a page has no menu around it. */
    default boolean fillsTheScreen() {
        return false;
    }

    /** Whether it is worked out from the club's whole history, and must leave the processor to the desk. */
    default boolean isLeisurely() {
        return false;
    }
}
