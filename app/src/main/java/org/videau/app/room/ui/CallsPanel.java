package org.videau.app.room.ui;

import static java.util.Objects.requireNonNull;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.videau.app.room.RoomService;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Live;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Notices;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.ui.Panel;

/** "Where do I play?", for whoever has no personal link. */
final class CallsPanel implements Panel {
    private final RoomService room;
    private final Markup list = new Markup();
    private final TextField search = Fields.search(tr("player.find"), typed -> show(requireNonNull(this.shown)));
    private final Div root = new Div(Blocks.of("toolbar", search), list);
    private @Nullable Event shown;

    CallsPanel(RoomService room, TournamentService tournaments, Live live) {
        this.room = room;
        // A table can be given or moved without a change to this tournament.
        live.follow(
                root,
                Set.of(RoomService.ROOM),
                () -> Notices.attempt(
                        () -> Optional.ofNullable(shown).ifPresent(event -> show(tournaments.get(event.id())))));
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
    public boolean isUrgent() {
        return true;
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        shown = event;
        if (search.getValue().isBlank()) {
            list.showShared(room.room(), List.of(event.id(), event.version()), () -> Calls.table(event, room, ""));
        } else {
            list.show(Calls.table(event, room, search.getValue()));
        }
    }
}
