package org.videau.app.phone.ui;

import static java.util.stream.Collectors.toSet;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.app.event.EventId;
import org.videau.app.event.Participant;
import org.videau.app.event.StoredTournament;
import org.videau.app.phone.Agenda;
import org.videau.app.platform.security.Secrets;
import org.videau.app.room.Room;

/** Tells {@code chime.js} when a match of this page's player has been called. */
@Tag("videau-chime")
final class Chime extends Div {
    /** The browser rings when the count of one page goes up, so a page that is loaded or sent again stays silent. */
    private final String page = Secrets.token();

    private transient @Nullable Set<List<Object>> called;
    private int rings;

    Chime() {
        Stream.of("turnOn", "mute", "locked", "on", "off")
                .forEach(word ->
                        getElement().setAttribute("data-" + word.toLowerCase(Locale.ROOT), tr("chime." + word)));
    }

    void follow(Agenda agenda, Room room, Predicate<EventId> isInRoom) {
        Set<List<Object>> now = agenda.current().stream()
                .flatMap(me ->
                        me.playable().stream().flatMap(pairing -> room.assignmentOf(me.event(), pairing).stream()))
                .map(call -> List.of(call.match(), call.entries()))
                .collect(toSet());
        if (called != null && !called.containsAll(now)) {
            rings++;
        }
        called = now;
        getElement().setAttribute("rings", page + ":" + rings);
        setVisible(Stream.concat(
                        Stream.concat(agenda.current().stream(), agenda.coming().stream())
                                .map(Participant::event),
                        agenda.awaited().stream())
                .anyMatch(event -> isInRoom.test(event.id()) && event.status() != StoredTournament.Status.FINISHED));
    }
}
