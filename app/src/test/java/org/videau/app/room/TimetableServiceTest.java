package org.videau.app.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Weekend.SATURDAY;
import static org.videau.app.Weekend.SUNDAY;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.Weekend;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.Festival;
import org.videau.app.event.Part;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Actor;
import org.videau.app.record.DatedMatch;
import org.videau.app.record.MatchListService;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Round;

@ViewTest
@Tag("persistence")
class TimetableServiceTest {
    @Autowired
    private Club club;

    @Autowired
    private Weekend weekend;

    @Autowired
    private TimetableService timetable;

    @Autowired
    private RoomService room;

    @Autowired
    private RoomEvents inRoom;

    @Autowired
    private RoomForecast forecast;

    @Autowired
    private MatchListService matches;

    private Festival festival;

    @BeforeEach
    void itIsSaturdayMorning() {
        festival = weekend.begin(0);
    }

    @Test
    void matchesAreCalledWhenTheirTimeComesWithNobodyWriting(Visit phone) {
        EventId open = weekend.event(festival, "Open", "Ann", "Bob", "Cleo", "Dan");
        schedule(
                open,
                new EventSchedule(
                        Optional.of(LocalTime.of(10, 0)),
                        Map.of(new Round(Flight.MAIN, 2), SUNDAY.atTime(14, 0)),
                        Priority.USUAL));
        StoredTournament drawn = club.tournaments().draw(ORGANISER, open);
        phone.as(Actor.VISITOR)
                .open("me/" + club.links().of(ORGANISER, club.named("Ann").id()))
                .sees("Not before 10:00");
        assertThat(forecast.finishOf(drawn)).contains(instant(SUNDAY.atTime(14, 40)));

        weekend.at(SATURDAY.atTime(10, 0));
        phone.soonSees("Table");
        club.win(club.win(drawn, 1), 2);
        assertThat(room.tablesOf(Part.of(open))).isEmpty();

        weekend.at(SUNDAY.atTime(14, 0));
        assertThat(room.tablesOf(Part.of(open))).containsOnlyKeys(3);
        club.playOut(club.tournaments().get(open));
        assertThat(matches.of(open)).extracting(DatedMatch::day).containsExactlyInAnyOrder(SATURDAY, SATURDAY, SUNDAY);
    }

    @Test
    void aBreakStopsTheCallsAndNotTheMatchesEvenIfTheirTableGoes(Visit wall) {
        timetable.setBreaks(
                ORGANISER,
                festival.id(),
                List.of(),
                List.of(new NamedBreak("Lunch", SATURDAY.atTime(12, 0), SATURDAY.atTime(13, 30))));
        EventId early = club.tournaments()
                .draw(ORGANISER, weekend.event(festival, "Early", "Ann", "Bob"))
                .id();
        wall.as(Actor.VISITOR).open("wall").sees("Ann", "Table 1");

        weekend.at(SATURDAY.atTime(12, 0));
        EventId late = club.tournaments()
                .draw(ORGANISER, weekend.event(festival, "Late", "Cleo", "Dan"))
                .id();
        room.setInService(ORGANISER, 1, false);
        Map<Integer, Integer> moved = room.tablesOf(Part.of(early));
        room.setInService(ORGANISER, 1, true);
        assertThat(moved).containsValue(2);
        assertThat(room.tablesOf(Part.of(late))).isEmpty();
        wall.soonSees("Lunch: matches are called again at 13:30.");

        weekend.at(SATURDAY.atTime(13, 30));
        assertThat(room.tablesOf(Part.of(late))).hasSize(1);
    }

    @Test
    void theDeskPausesTheRoomAndSpeaksToEveryPageUntilThatLapses(Visit visit) {
        visit.as(ORGANISER)
                .open("desk")
                .press("Announce or pause")
                .type("Announcement", "<b>Photo</b> in the hall")
                .tick("Pause the room")
                .press("Save");
        EventId open = club.tournaments()
                .draw(ORGANISER, weekend.event(festival, "Open", "Ann", "Bob"))
                .id();

        visit.as(Actor.VISITOR)
                .open("ranking")
                .sees("<b>Photo</b> in the hall", "Paused")
                .open("wall")
                .sees("<b>Photo</b> in the hall");
        assertThat(room.tablesOf(Part.of(open))).isEmpty();

        weekend.clock().set(SATURDAY.atTime(21, 1));
        weekend.alarm().check();
        assertThat(room.tablesOf(Part.of(open))).hasSize(1);
        visit.open("ranking").doesNotSee("Photo");
    }

    @Test
    void theEventOfHigherPriorityGetsABusyPlayerFirst() {
        timetable.pause(ORGANISER, true);
        EventId side = club.tournaments()
                .draw(ORGANISER, weekend.event(festival, "Side", "Ann", "Zoe"))
                .id();
        StoredTournament main = club.tournaments().draw(ORGANISER, weekend.event(festival, "Main", "Ann", "Bob"));
        schedule(main.id(), new EventSchedule(Optional.empty(), Map.of(), Priority.HIGH));

        timetable.pause(ORGANISER, false);

        assertThat(room.current().assignments())
                .extracting(seated -> seated.part().event())
                .containsExactly(main.id());
        assertThat(forecast.finishOf(club.tournaments().get(side)).orElseThrow())
                .isBetween(instant(SATURDAY.atTime(10, 20)), instant(SATURDAY.atTime(10, 21)));
    }

    @Test
    void sundaysEventWaitsForSundayEvenWithoutATime() {
        StoredTournament event = weekend.festivals()
                .addNew(ORGANISER, festival.id(), EventDetails.clubNight("Speed", SUNDAY), Format.KNOCKOUT.settings(3));

        club.tournaments().draw(ORGANISER, club.enter(event.id(), "Ann", "Bob").id());

        assertThat(inRoom.unfinished()).hasSize(1);
        assertThat(room.tablesOf(event.part())).isEmpty();
    }

    private void schedule(EventId event, EventSchedule schedule) {
        timetable.setSchedule(ORGANISER, event, EventSchedule.NONE, schedule);
    }

    private Instant instant(LocalDateTime time) {
        return time.atZone(weekend.clock().getZone()).toInstant();
    }
}
