package org.videau.app.programme.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.videau.app.festival.FestivalService;
import org.videau.app.security.Right;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.TournamentPageExtension;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;

/** The ways from tournaments to festivals. */
@SpringComponent
@Order(5)
record FestivalExtension(FestivalService festivals) implements TournamentPageExtension {
    @Override
    public List<Component> eventNotices(StoredTournament event) {
        return festivals
                .of(event.id())
                .<Component>map(festival ->
                        Blocks.of("hint terms", new Anchor(festival.route(), tr("festival.partOf", festival.name()))))
                .stream()
                .toList();
    }

    @Override
    public List<Component> listActions() {
        return CurrentUser.may(Right.ORGANISE) || !festivals.all().isEmpty()
                ? List.of(new Anchor("festivals", tr("festival.list")))
                : List.of();
    }
}
