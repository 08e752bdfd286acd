package org.videau.app.room;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.partitioningBy;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventId;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.TournamentSummary;

/** Which events are in the room today. */
@Service
public class RoomEvents {

    /** Past seasons entered through the API may all bear today's date. */
    private static final int FINISHED_RECALLED = 4;

    private final TournamentService tournaments;
    private final AttendanceService attendance;
    private final FestivalService festivals;
    private final Clock clock;

    RoomEvents(TournamentService tournaments, AttendanceService attendance, FestivalService festivals, Clock clock) {
        this.tournaments = tournaments;
        this.attendance = attendance;
        this.festivals = festivals;
        this.clock = clock;
    }

    /** Oldest first. Unless the organiser says otherwise, an event is in the room on its date, or its festival's days, and the day after. */
    public List<StoredTournament> unfinished() {
        Map<EventId, Boolean> chosen = attendance.roomChoices();
        return tournaments.unfinished().stream()
                .filter(event -> chosen.getOrDefault(event.id(), isCurrent(event)))
                .sorted(comparing(TournamentSummary::id))
                .map(event -> tournaments.get(event.id()))
                .toList();
    }

    /** As {@link #unfinished}, with the boards under way in the place of each event for teams. */
    public List<StoredTournament> inPlay() {
        return unfinished().stream().flatMap(StoredTournament::inPlay).toList();
    }

    /** Those that are finished, and whose days are not over: all of a festival's, and the latest few others. */
    public List<StoredTournament> justFinished() {
        Map<Boolean, List<TournamentSummary>> inAFestival = tournaments.all().stream()
                .filter(event -> event.status() == StoredTournament.Status.FINISHED && isCurrent(event))
                .collect(partitioningBy(event -> festivals.of(event.id()).isPresent()));
        return Stream.concat(
                        inAFestival.getOrDefault(true, List.of()).stream(),
                        inAFestival.getOrDefault(false, List.of()).stream().limit(FINISHED_RECALLED))
                .map(event -> tournaments.get(event.id()))
                .toList();
    }

    public LocalDate today() {
        return LocalDate.now(clock);
    }

    private boolean isCurrent(TournamentSummary event) {
        LocalDate today = today();
        if (Math.abs(DAYS.between(event.date(), today)) > Festival.MOST_DAYS) {
            return false;
        }
        Predicate<LocalDate> isItsDay = festivals
                .of(event.id())
                .<Predicate<LocalDate>>map(festival -> festival::holds)
                .orElse(event.date()::equals);
        return isItsDay.test(today) || isItsDay.test(today.minusDays(1));
    }
}
