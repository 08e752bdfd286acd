package org.videau.app.room;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.videau.app.access.Actor;
import org.videau.app.access.Right;
import org.videau.app.store.Store;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.TournamentService;

/** What the desk notes about an event and its players. */
@Service
public class RegisterService {
    private final Store store;
    private final TournamentService tournaments;
    private final RoomService room;
    private final RegisterRepository registers;

    RegisterService(Store store, TournamentService tournaments, RoomService room, RegisterRepository registers) {
        this.store = store;
        this.tournaments = tournaments;
        this.room = room;
        this.registers = registers;
    }

    public void mark(Actor actor, long event, int entry, Mark mark, boolean on) {
        change(
                actor,
                event,
                () -> registers.mark(
                        event, tournaments.get(event).tournament().entry(entry).person(), mark, on));
    }

    public void setSelfService(Actor actor, long event, boolean allowed) {
        change(
                actor,
                event,
                () -> registers.save(event, allowed, room.register(event).inRoom()));
    }

    /** A league that is played at home takes no tables. */
    public void setInRoom(Actor actor, long event, boolean inRoom) {
        change(actor, event, () -> registers.save(event, room.register(event).selfService(), inRoom));
    }

    /** A null date takes the deadline away. */
    public void setDeadline(Actor actor, long event, List<Integer> fixtures, @Nullable LocalDate due) {
        change(
                actor,
                event,
                () -> fixtures.forEach(fixture -> registers.setDeadline(
                        tournaments.get(event).match(fixture).id(), due)));
    }

    private void change(Actor actor, long event, Runnable change) {
        store.run(actor, Right.ORGANISE, () -> {
            change.run();
            store.touch(RoomService.registerTopic(event), Event.topic(event));
            room.callMatches();
        });
    }
}
