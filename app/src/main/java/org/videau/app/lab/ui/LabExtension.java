package org.videau.app.lab.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import java.util.List;
import java.util.Optional;
import org.videau.app.lab.ChancesService;
import org.videau.app.lab.LabService;
import org.videau.app.room.RoomService;
import org.videau.app.security.Right;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Services;
import org.videau.app.tournament.ui.TournamentPageExtension;
import org.videau.app.tournament.ui.TournamentTab;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.kit.Buttons;

/** What the simulator adds to a tournament's page: advice before the draw, and chances after it. */
@org.springframework.stereotype.Component
record LabExtension(LabService lab, ChancesService chances, RoomService room, LiveUpdates live)
        implements TournamentPageExtension {

    @Override
    public List<Component> eventActions(Services services, StoredTournament event) {
        return CurrentUser.may(Right.ORGANISE)
                        && !event.tournament().isDrawn()
                        && event.tournament().entries().size() > 1
                ? List.of(Buttons.quiet(
                        tr("advice.title"),
                        () -> new AdviceDialog(
                                        services,
                                        lab,
                                        live,
                                        event,
                                        room.current().tablesInService().size())
                                .open()))
                : List.of();
    }

    @Override
    public Optional<TournamentTab> tab(Services services) {
        return Optional.of(new ChancesTab(chances));
    }
}
