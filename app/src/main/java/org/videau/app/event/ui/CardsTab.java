package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.videau.app.event.MatchTables;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.rules.text.Names;

/** A tab of matches, which the staff tap to enter a result and anyone searches by a player's name. */
interface CardsTab extends TournamentTab {
    ResultDialog result();

    MatchTables tables();

    default CardStyle styleOf(StoredTournament event) {
        return new CardStyle(CurrentUser.may(Right.SCORE), tables().tablesOf(event.part()));
    }

    default IntPredicate entriesFound(StoredTournament event, String search) {
        return entry -> search.isBlank() || Names.matches(event.nameOf(entry), search);
    }

    @Override
    default boolean isSearched() {
        return true;
    }

    @Override
    default void act(StoredTournament shown, String fixture) {
        result().open(shown, Integer.parseInt(fixture));
    }

    @Override
    default List<Component> tools(Supplier<StoredTournament> shown) {
        return List.of(Blocks.hint(tr("match.tapHint")));
    }
}
