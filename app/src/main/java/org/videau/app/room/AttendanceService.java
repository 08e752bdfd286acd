package org.videau.app.room;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.store.Store;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;

/** What the desk notes about an event and its players. */
@Service
public class AttendanceService {
    private final Store store;
    private final TournamentService tournaments;
    private final RoomService room;
    private final AttendanceRepository attendance;

    AttendanceService(Store store, TournamentService tournaments, RoomService room, AttendanceRepository attendance) {
        this.store = store;
        this.tournaments = tournaments;
        this.room = room;
        this.attendance = attendance;
    }

    public void mark(Actor actor, long event, int entry, AttendanceFlag mark, boolean on) {
        change(
                actor,
                event,
                () -> attendance.mark(
                        event, tournaments.get(event).tournament().entry(entry).person(), mark, on));
    }

    public void setSelfService(Actor actor, long event, boolean allowed) {
        change(
                actor,
                event,
                () -> attendance.save(event, allowed, room.register(event).inRoom()));
    }

    /** A league that is played at home takes no tables. */
    public void setInRoom(Actor actor, long event, boolean inRoom) {
        change(actor, event, () -> attendance.save(event, room.register(event).selfService(), inRoom));
    }

    /** A null date takes the deadline away. */
    public void setDeadline(Actor actor, long event, List<Integer> fixtures, @Nullable LocalDate due) {
        change(
                actor,
                event,
                () -> fixtures.forEach(fixture -> attendance.setDeadline(
                        tournaments.get(event).match(fixture).id(), due)));
    }

    private void change(Actor actor, long event, Runnable change) {
        store.run(actor, Right.ORGANISE, () -> {
            change.run();
            store.touch(RoomService.registerTopic(event), StoredTournament.topic(event));
            room.callMatches();
        });
    }
}
