package org.videau.app.attendance;

import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.videau.rules.tournament.Pairing;

/**
 * What the desk keeps about one event.
 *
 * @param selfService whether players may sign up and check in from their phones
 * @param inRoom null until the organiser has said
 * @param deadlines by fixture
 */
public record DeskState(
        boolean selfService,
        @Nullable Boolean inRoom,
        Map<Integer, Set<AttendanceFlag>> marks,
        Map<Integer, LocalDate> deadlines) {

    public boolean has(int entry, AttendanceFlag mark) {
        return marks.getOrDefault(entry, Set.of()).contains(mark);
    }

    public Optional<LocalDate> deadline(Pairing pairing) {
        return Optional.ofNullable(deadlines.get(pairing.id()));
    }
}
