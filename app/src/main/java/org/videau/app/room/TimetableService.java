package org.videau.app.room;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventExtra;
import org.videau.app.event.EventId;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalId;
import org.videau.app.event.FestivalService;
import org.videau.app.event.MatchTables;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.schedule.Break;
import org.videau.rules.schedule.EventTimes;
import org.videau.rules.tournament.Round;

/** The times of events and rounds, a festival's breaks, and what the desk tells the room. */
@Service
public class TimetableService implements EventExtra {
    private static final int MOST_TIMES = 100;

    private final Writes writes;
    private final TimetableRepository timetable;
    private final TournamentService tournaments;
    private final FestivalService festivals;
    private final Clock clock;
    private final ReadCache<Dated, EventSchedule> schedules;
    private final Supplier<Map<FestivalId, List<NamedBreak>>> breaks;
    private final Supplier<RoomNotice> notice;
    private final ObjectProvider<MatchTables> room;

    private record Dated(EventId event, LocalDate date) {}

    TimetableService(
            Writes writes,
            TimetableRepository timetable,
            TournamentService tournaments,
            FestivalService festivals,
            Clock clock,
            ReadCaches caches,
            ObjectProvider<MatchTables> room) {
        this.room = room;
        this.writes = writes;
        this.timetable = timetable;
        this.tournaments = tournaments;
        this.festivals = festivals;
        this.clock = clock;

        this.schedules = caches.byKey(200);
        this.breaks = caches.single(timetable::breaks);
        this.notice = caches.single(timetable::notice);
    }

    public EventSchedule scheduleOf(StoredTournament event) {
        return schedules.get(
                new Dated(event.id(), event.details().date()), key -> timetable.scheduleOf(key.event(), key.date()));
    }

    /** A festival's events are all in the room from its first day, so one without a time still waits for its own. */
    public EventTimes timesOf(StoredTournament event) {
        EventSchedule schedule = scheduleOf(event);
        return new EventTimes(
                schedule.start()
                        .or(() -> festivals.of(event.id()).map(any -> LocalTime.MIDNIGHT))
                        .map(time -> instant(event.details().date().atTime(time)))
                        .orElse(Instant.MIN),
                schedule.notBefore().entrySet().stream()
                        .collect(toMap(Map.Entry::getKey, round -> instant(round.getValue()))),
                schedule.priority().ordinal());
    }

    /** Empty if the timetable lets a match of that round be called now. */
    public Optional<Instant> heldUntil(StoredTournament event, Round round) {
        Instant now = clock.instant();
        return Optional.of(timesOf(event).opens(round, now, breaks())).filter(now::isBefore);
    }

    public List<NamedBreak> breaksOf(FestivalId festival) {
        return breaks.get().getOrDefault(festival, List.of());
    }

    /** Those that are not over. They hold for the whole room. */
    public List<Break> breaks() {
        return unfinishedBreaks()
                .flatMap(pause -> pause.in(clock.getZone()).stream())
                .toList();
    }

    public Optional<NamedBreak> breakUnderWay() {
        return unfinishedBreaks()
                .filter(pause -> !pause.from().isAfter(LocalDateTime.now(clock)))
                .max(comparing(NamedBreak::until));
    }

    public RoomNotice notice() {
        RoomNotice last = notice.get();
        return clock.instant().isBefore(last.lapses()) ? last : RoomNotice.NONE;
    }

    public void setSchedule(Actor actor, EventId id, EventSchedule shown, EventSchedule schedule) {
        change(actor, () -> {
            StoredTournament event = tournaments.get(id);
            ProblemException.requireUnchanged(shown, scheduleOf(event));
            requireNear(event.details().date(), schedule.notBefore().values());
            for (Round round : schedule.notBefore().keySet()) {
                if (!shown.notBefore().containsKey(round)
                        && TimedRounds.of(event.tournament()).noneMatch(round::equals)) {
                    throw ProblemException.invalid(
                            "timetable.noSuchRound", event.label(round.flight()), round.number());
                }
            }
            timetable.save(id, event.details().date(), schedule);
        });
    }

    public void setBreaks(Actor actor, FestivalId id, List<NamedBreak> shown, List<NamedBreak> next) {
        change(actor, () -> {
            Festival festival = festivals.get(id);
            ProblemException.requireUnchanged(shown, breaksOf(id));
            requireNear(
                    festival.firstDay(), next.stream().map(NamedBreak::until).toList());
            next.stream()
                    .filter(pause -> pause.from().isBefore(festival.firstDay().atStartOfDay())
                            || pause.until()
                                    .isAfter(festival.lastDay().plusDays(2).atStartOfDay()))
                    .findFirst()
                    .ifPresent(outside -> {
                        throw ProblemException.invalid("timetable.breakOutside", outside.name());
                    });
            timetable.save(festival, next);
        });
    }

    /** Matches under way go on. */
    public void pause(Actor actor, boolean paused) {
        change(actor, () -> timetable.save(new RoomNotice(paused, notice().announcement(), clock.instant())));
    }

    /** An empty text takes the announcement down. */
    public void announce(Actor actor, String text) {
        change(actor, () -> timetable.save(new RoomNotice(notice().paused(), text, clock.instant())));
    }

    @Override
    public void copyEvent(StoredTournament model, StoredTournament copy, Actor by) {
        // Times are stored from the event's date, so the model's serves for the copy.
        timetable.save(copy.id(), model.details().date(), scheduleOf(model));
        writes.announce(new TimetableChanged());
    }

    /** Each moment at which what may be called, or what the room is told, changes by itself. */
    List<Instant> turningPoints() {
        List<LocalDateTime> times = new ArrayList<>();
        breaks.get().values().stream()
                .flatMap(List::stream)
                .forEach(pause -> times.addAll(List.of(pause.from(), pause.until())));
        timetable.timedEvents().forEach((event, date) -> {
            EventSchedule schedule = schedules.get(new Dated(event, date), key -> timetable.scheduleOf(event, date));
            schedule.start().map(date::atTime).ifPresent(times::add);
            times.addAll(schedule.notBefore().values());
        });
        return Stream.concat(
                        times.stream().map(this::instant),
                        Stream.of(notice.get().lapses()))
                .toList();
    }

    private static void requireNear(LocalDate day, Collection<LocalDateTime> times) {
        if (times.size() > MOST_TIMES
                || times.stream()
                        .anyMatch(time -> time.isBefore(day.atStartOfDay())
                                || time.isAfter(day.plusYears(1).atStartOfDay()))) {
            throw ProblemException.invalid("timetable.outOfRange", MOST_TIMES);
        }
    }

    private Stream<NamedBreak> unfinishedBreaks() {
        LocalDateTime now = LocalDateTime.now(clock);
        return breaks.get().values().stream()
                .flatMap(List::stream)
                .filter(pause -> pause.until().isAfter(now));
    }

    private Instant instant(LocalDateTime time) {
        return time.atZone(clock.getZone()).toInstant();
    }

    private void change(Actor actor, Runnable change) {
        writes.run(actor, Right.ORGANISE, () -> {
            change.run();
            writes.announce(new TimetableChanged());
            room.getObject().callMatches();
        });
    }
}
