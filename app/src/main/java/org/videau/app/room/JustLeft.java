package org.videau.app.room;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.videau.app.store.Store;
import org.videau.app.tournament.Event;

/** The tables that matches have just left. If a result is taken back, its two players are most likely still sitting there. */
@Component
class JustLeft {
    private static final Duration REMEMBERED = Duration.ofMinutes(2);

    private final Map<Seat, Instant> leftAt = new LinkedHashMap<>();
    private final RoomRepository rooms;
    private final Clock clock;

    JustLeft(RoomRepository rooms, Clock clock, Store store) {
        this.rooms = rooms;
        this.clock = clock;
        store.alsoEmpty(leftAt::clear);
    }

    void remember(Seat seat) {
        leftAt.put(seat, clock.instant());
    }

    /** Whoever has been called to such a table since gives way, and waits for the next. */
    void seatAgain(Map<Long, Event> inRoom) {
        leftAt.values().removeIf(clock.instant().minus(REMEMBERED)::isAfter);
        for (Seat seat : List.copyOf(leftAt.keySet())) {
            seat.stillToPlay(inRoom).ifPresent(reopened -> giveBack(seat, reopened, inRoom));
        }
    }

    private void giveBack(Seat seat, DueMatch reopened, Map<Long, Event> inRoom) {
        leftAt.remove(seat);
        Room room = rooms.load();
        if (room.tablesInService().contains(seat.table())) {
            room.seats().stream()
                    .filter(other -> other.table() == seat.table()
                            || other.stillToPlay(inRoom)
                                    .filter(reopened::sharesAPlayerWith)
                                    .isPresent())
                    .forEach(rooms::unseat);
            rooms.seat(seat);
        }
    }
}
