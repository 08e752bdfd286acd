package org.videau.app.phone;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventId;
import org.videau.app.event.Participant;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.TournamentSummary;
import org.videau.app.people.LinkHolder;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.programme.RegistrationService;
import org.videau.app.programme.Window;
import org.videau.app.room.AttendanceFlag;
import org.videau.app.room.AttendanceService;
import org.videau.app.room.RoomEvents;

/** Gathers a person's events. A whole room asks after each result, so what they all need is worked out once. */
@Service
public class AgendaService {
    private final TournamentService tournaments;
    private final PlayerService players;
    private final AttendanceService attendance;
    private final RoomEvents room;
    private final RegistrationService registration;
    private final ReadCache<LocalDate, Events> events;

    private record Events(List<StoredTournament> inRoom, List<StoredTournament> all) {}

    AgendaService(
            TournamentService tournaments,
            PlayerService players,
            AttendanceService attendance,
            RoomEvents room,
            ReadCaches caches,
            RegistrationService registration) {
        this.registration = registration;
        this.tournaments = tournaments;
        this.players = players;
        this.attendance = attendance;
        this.room = room;
        this.events = caches.byKey(1);
    }

    public Agenda of(LinkHolder me) {
        LocalDate today = room.today();
        Events now = events.get(today, day -> load());
        List<StoredTournament> shown = me.isForEveryEvent()
                ? now.all()
                : List.of(tournaments.get(new EventId(me.onlyEvent().getAsLong())));
        Set<EventId> inRoom = now.inRoom().stream().map(StoredTournament::id).collect(toSet());
        List<Participant> entries = shown.stream()
                .flatMap(event -> Participant.of(me, event).stream())
                .filter(entered -> entered.event().boardsOf().isEmpty()
                        || !entered.playable().isEmpty())
                .toList();
        Predicate<StoredTournament> isCurrent =
                event -> (inRoom.contains(event.id()) && !registration.isAskedFor(event.id()))
                        || event.tournament().isDrawn()
                        || !me.isForEveryEvent();
        Predicate<StoredTournament> isAhead =
                event -> inRoom.contains(event.id()) || !event.details().date().isBefore(today);
        Predicate<StoredTournament> isOpen =
                event -> attendance.stateOf(event.id()).selfService();
        boolean isHere = attendance.today().with(AttendanceFlag.CHECKED_IN).contains(me.player());
        List<StoredTournament> awaited = shown.stream()
                .filter(event -> registration.turnOf(event, me.player()).isPresent())
                .toList();
        return new Agenda(
                players.get(me.player()),
                entries.stream()
                        .filter(entered -> isCurrent.test(entered.event()))
                        .toList(),
                entries.stream()
                        .filter(entered -> isCurrent.negate().and(isAhead).test(entered.event()))
                        .toList(),
                awaited,
                shown.stream()
                        .filter(event -> registration.windowOf(event) == Window.OPEN
                                && !registration.isRegistered(event, me.player()))
                        .filter(isAhead)
                        .toList(),
                Stream.concat(
                                entries.stream()
                                        .filter(entered -> entered.entry().isActive())
                                        .map(Participant::event),
                                awaited.stream()
                                        .filter(event -> !event.tournament().isDrawn()))
                        .filter(event -> !isHere && inRoom.contains(event.id()))
                        .filter(isOpen)
                        .map(StoredTournament::id)
                        .findFirst());
    }

    boolean isInRoom(EventId event) {
        return events.get(room.today(), day -> load()).inRoom().stream()
                .anyMatch(other -> other.id().equals(event));
    }

    private Events load() {
        List<StoredTournament> inRoom = room.unfinished();
        Set<EventId> listed = inRoom.stream().map(StoredTournament::id).collect(toSet());
        Stream<StoredTournament> elsewhere = tournaments.unfinished().stream()
                .filter(event -> !listed.contains(event.id()))
                .sorted(comparing(TournamentSummary::date))
                .map(event -> tournaments.get(event.id()));
        return new Events(
                inRoom,
                Stream.of(inRoom.stream(), elsewhere, room.justFinished().stream())
                        .flatMap(Function.identity())
                        .flatMap(event ->
                                Stream.concat(Stream.of(event), event.isForTeams() ? event.inPlay() : Stream.empty()))
                        .toList());
    }
}
