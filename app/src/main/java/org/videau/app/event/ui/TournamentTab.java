package org.videau.app.event.ui;

import com.vaadin.flow.component.Component;
import java.util.List;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.store.Topic;

/** One tab of a tournament's page, placed by its {@code @Order}. Visitors' plain pages and the staff's view show the same drawing. */
public interface TournamentTab {
    /** In the page's address. */
    String name();

    String title();

    boolean appliesTo(StoredTournament event);

    /** For the current user. {@code search} is empty unless the tab {@link #isSearched}. */
    Element draw(StoredTournament event, String search);

    default boolean isSearched() {
        return false;
    }

    /** What changes the drawing, besides all that is about its tournament. */
    default Topic otherChanges() {
        return change -> false;
    }

    /** A button of the drawing has been pressed. */
    default void act(StoredTournament shown, String button) {}

    /** The staff's controls above the drawing. They are made once, so that typing survives live updates. */
    default List<Component> tools(Supplier<StoredTournament> shown) {
        return List.of();
    }
}
