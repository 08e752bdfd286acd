package org.videau.app.programme;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.event.EntryKind;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.EventKind;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalId;
import org.videau.app.event.FestivalService;
import org.videau.app.event.MatchRules;
import org.videau.app.event.Pace;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.money.PrizePool;
import org.videau.app.money.PrizeService;
import org.videau.app.people.ClubService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.LocalizedText;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.room.EventSchedule;
import org.videau.app.room.NamedBreak;
import org.videau.app.room.Priority;
import org.videau.app.room.TimetableService;
import org.videau.rules.game.Opening;
import org.videau.rules.match.TimeControl;
import org.videau.rules.money.Fees;
import org.videau.rules.money.PrizeScale;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Settings;

/** A whole festival in one step. */
@Service
public class ProgrammeService {
    private static final long ROUNDED_TO = 500;
    private static final PrizeScale THREE_FLIGHTS =
            new PrizeScale(shares("45", "20", "7.5", "7.5"), shares("10", "5"), shares("5"), ROUNDED_TO);
    private static final PrizeScale TWO_PRIZES = new PrizeScale(shares("70", "30"), List.of(), List.of(), ROUNDED_TO);
    private static final MatchRules SPEED =
            new MatchRules(Opening.STANDARD, true, 0, true, true, new TimeControl(24, 10));

    private final Writes writes;
    private final FestivalService festivals;
    private final TournamentService tournaments;
    private final ClubService club;
    private final RegistrationService registration;
    private final TimetableService timetable;
    private final PrizeService prizes;
    private final Clock clock;

    /** Entry fees in cents, of which either may be nothing. */
    public record WeekendFees(long main, long side) {}

    ProgrammeService(
            Writes writes,
            FestivalService festivals,
            TournamentService tournaments,
            ClubService club,
            RegistrationService registration,
            TimetableService timetable,
            PrizeService prizes,
            Clock clock) {
        this.writes = writes;
        this.festivals = festivals;
        this.tournaments = tournaments;
        this.club = club;
        this.registration = registration;
        this.timetable = timetable;
        this.prizes = prizes;
        this.clock = clock;
    }

    /** Two divisions, doubles, speedgammon and jackpots, over its first two days. They are named in that language. */
    public Festival createWeekend(Actor actor, Festival festival, WeekendFees fees, Locale language) {
        return writes.write(actor, Right.ORGANISE, () -> {
            if (festival.lastDay().equals(festival.firstDay())) {
                throw ProblemException.invalid("festival.weekendNeedsTwoDays");
            }
            Weekend weekend = new Weekend(actor, festivals.create(actor, festival), language);
            weekend.addDivisions(fees.main());
            weekend.addSideEvents(fees.side());
            weekend.addBreaks();
            return weekend.festival;
        });
    }

    /** With the events, times, terms and fees of an earlier one, and nobody entered. Of a line of jackpots, only the first. */
    public Festival copy(Actor actor, FestivalId model, Festival festival) {
        return writes.write(actor, Right.ORGANISE, () -> {
            long days = DAYS.between(festivals.get(model).firstDay(), festival.firstDay());
            Festival copy = festivals.create(actor, festival);
            List<StoredTournament> events = festivals.eventsOf(model);
            Set<EventId> followers = events.stream()
                    .flatMap(event -> registration.followerOf(event.id()).stream())
                    .collect(toSet());
            events.stream()
                    .filter(event -> !followers.contains(event.id()))
                    .forEach(event -> festivals.add(
                            actor,
                            copy.id(),
                            tournaments
                                    .copy(
                                            actor,
                                            event.id(),
                                            event.name(),
                                            event.details().date().plusDays(days))
                                    .id()));
            timetable.setBreaks(
                    actor,
                    copy.id(),
                    List.of(),
                    timetable.breaksOf(model).stream()
                            .map(pause -> pause.later(days))
                            .toList());
            return copy;
        });
    }

    private static List<BigDecimal> shares(String... percentages) {
        return Arrays.stream(percentages).map(BigDecimal::new).toList();
    }

    private final class Weekend {
        private final Actor actor;
        private final Festival festival;
        private final Locale language;
        private final LocalDate first;
        private final LocalDate second;

        Weekend(Actor actor, Festival festival, Locale language) {
            this.actor = actor;
            this.festival = festival;
            this.language = language;
            this.first = festival.firstDay();
            this.second = first.plusDays(1);
        }

        void addDivisions(long fee) {
            Map<String, Integer> lengths = new LinkedHashMap<>();
            lengths.put("festival.weekend.open", 9);
            lengths.put("festival.weekend.intermediate", 7);
            lengths.forEach((name, length) -> {
                Settings settings = Format.LAST_CHANCE
                        .settings(length)
                        .with(Lengths.all(length)
                                .with(Flight.CONSOLATION, length - 2)
                                .with(Flight.LAST_CHANCE, length - 4));
                charge(
                        add(
                                details(name, first, MatchRules.FEDERATION, true, EntryKind.SINGLE),
                                settings,
                                EventSchedule.starting(LocalTime.of(10, 0), Priority.HIGH),
                                Terms.upTo(32)),
                        fee,
                        THREE_FLIGHTS);
            });
        }

        void addSideEvents(long fee) {
            Settings knockout = Format.KNOCKOUT.settings(5);

            Terms jackpot = new Terms(
                    Optional.of(first.atTime(9, 0).atZone(clock.getZone()).toInstant()), Optional.empty(), 8, 0, true);
            Stream.of(
                            add(
                                    details(
                                            "festival.weekend.doubles",
                                            first,
                                            MatchRules.FEDERATION,
                                            false,
                                            EntryKind.PAIR),
                                    knockout,
                                    EventSchedule.starting(LocalTime.of(20, 30), Priority.USUAL),
                                    Terms.upTo(16)),
                            add(
                                    details("festival.weekend.speed", second, SPEED, false, EntryKind.SINGLE),
                                    knockout,
                                    EventSchedule.starting(LocalTime.of(10, 0), Priority.USUAL),
                                    Terms.upTo(32)),
                            add(
                                    details(
                                            "festival.weekend.jackpot",
                                            first,
                                            MatchRules.FEDERATION,
                                            true,
                                            EntryKind.SINGLE),
                                    knockout,
                                    EventSchedule.starting(LocalTime.NOON, Priority.LOW),
                                    jackpot))
                    .forEach(event -> charge(event, fee, TWO_PRIZES));
        }

        void addBreaks() {
            timetable.setBreaks(
                    actor,
                    festival.id(),
                    List.of(),
                    List.of(
                            new NamedBreak(words("festival.weekend.lunch"), first.atTime(13, 0), first.atTime(14, 0)),
                            new NamedBreak(words("festival.weekend.dinner"), first.atTime(19, 0), first.atTime(20, 30)),
                            new NamedBreak(words("festival.weekend.night"), first.atTime(23, 30), second.atTime(10, 0)),
                            new NamedBreak(
                                    words("festival.weekend.lunch"), second.atTime(13, 0), second.atTime(14, 0))));
        }

        private EventId add(EventDetails details, Settings settings, EventSchedule schedule, Terms terms) {
            EventId event =
                    festivals.addNew(actor, festival.id(), details, settings).id();
            timetable.setSchedule(actor, event, EventSchedule.NONE, schedule);
            registration.setTerms(actor, event, Terms.NONE, terms, true);
            return event;
        }

        private void charge(EventId event, long fee, PrizeScale scale) {
            if (fee != 0) {
                prizes.add(actor, event, PrizePool.of(words("prize.title"), 0, new Fees(fee, fee, 0), scale));
            }
        }

        private EventDetails details(String name, LocalDate date, MatchRules rules, boolean rated, EntryKind kind) {
            return new EventDetails(words(name), date, rules.in(club), EventKind.of(kind, rated), Pace.ONE_SITTING);
        }

        private String words(String key) {
            return LocalizedText.of(key).in(language);
        }
    }
}
