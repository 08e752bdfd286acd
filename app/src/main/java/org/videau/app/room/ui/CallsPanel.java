package org.videau.app.room.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import org.videau.app.room.RoomService;
import org.videau.app.shell.Markup;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.ui.Panel;

/** "Where do I play?", for whoever has no personal link. */
final class CallsPanel implements Panel {
    private final RoomService room;
    private final Markup root = new Markup();

    CallsPanel(RoomService room) {
        this.room = room;
    }

    @Override
    public String title() {
        return tr("calls.title");
    }

    @Override
    public boolean appliesTo(Event event) {
        return event.status() == Event.Status.RUNNING;
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        root.show(Calls.table(event, room));
    }
}
