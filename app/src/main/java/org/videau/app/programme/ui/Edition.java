package org.videau.app.programme.ui;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.LocalDate;
import org.videau.app.club.ClubChanged;
import org.videau.app.festival.FestivalsChanged;
import org.videau.app.player.PlayerEdited;
import org.videau.app.store.ReadCache;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.Topic;
import org.videau.app.timetable.TimetableChanged;
import org.videau.app.tournament.AboutTournament;

/** Stands for all that festivals' pages show, and is another after any change to it. Their readers share a drawing by it. */
@SpringComponent
class Edition {
    static final Topic CHANGES = Topic.of(AboutTournament.class)
            .or(Topic.of(FestivalsChanged.class))
            .or(Topic.of(TimetableChanged.class))
            .or(Topic.of(ClubChanged.class))
            .or(Topic.of(PlayerEdited.class));

    private final ReadCache<LocalDate, Object> token;
    private final Clock clock;

    Edition(ReadCaches caches, Clock clock) {
        this.token = caches.<LocalDate, Object>byKey(1).clearedBy(CHANGES);
        this.clock = clock;
    }

    Object current() {
        return token.get(LocalDate.now(clock), day -> new Object());
    }
}
