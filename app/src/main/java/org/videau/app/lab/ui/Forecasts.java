package org.videau.app.lab.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import java.util.List;
import java.util.Optional;
import org.videau.app.access.Right;
import org.videau.app.lab.ChancesService;
import org.videau.app.lab.LabService;
import org.videau.app.room.RoomService;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.Live;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.ui.Extension;
import org.videau.app.tournament.ui.Panel;
import org.videau.app.tournament.ui.Services;

/** What the simulator adds to a tournament's page: advice before the draw, and chances after it. */
@org.springframework.stereotype.Component
record Forecasts(LabService lab, ChancesService chances, RoomService room, Live live) implements Extension {

    @Override
    public List<Component> eventActions(Services services, Event event) {
        return Visitor.may(Right.ORGANISE)
                        && !event.tournament().isDrawn()
                        && event.tournament().entries().size() > 1
                ? List.of(Buttons.quiet(
                        tr("advice.title"),
                        () -> new AdviceSheet(
                                        services,
                                        lab,
                                        live,
                                        event,
                                        room.room().tablesInService().size())
                                .open()))
                : List.of();
    }

    @Override
    public Optional<Panel> panel(Services services) {
        return Optional.of(new ChancesPanel(chances));
    }
}
