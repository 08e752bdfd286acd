package org.videau.app.desk.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.BracketDrawing;
import org.videau.app.event.ui.Labels;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.programme.RegistrationService;
import org.videau.app.programme.Window;
import org.videau.app.room.RoomEvents;
import org.videau.app.room.RoomService;
import org.videau.app.room.TimetableService;
import org.videau.rules.schedule.TablePlan;
import org.videau.rules.text.Names;

/** What the wall shows of a festival as a whole. People look for their name once, whatever they have entered. */
@SpringComponent
record FestivalSlides(
        FestivalService festivals,
        TimetableService timetable,
        RegistrationService registration,
        RoomService room,
        RoomEvents inRoom) {
    List<Slide> of(Festival festival) {
        List<StoredTournament> events = festivals.eventsOf(festival.id());
        Element tag = Tags.plain(festival.name());
        List<Slide> slides =
                new ArrayList<>(Slide.lists(tag, festival.route(), tr("calls.title"), "calls", calls(events)));
        slides.addAll(
                Slide.lists(tag, festival.route(), tr("festival.programme"), "programme", programme(festival, events)));
        if (events.stream().anyMatch(event -> registration.windowOf(event) == Window.OPEN)) {
            slides.add(new Slide(tag, festival.route(), tr("wall.scanToRegister"), Slide::invitation));
        }
        return slides;
    }

    private List<List<String>> calls(List<StoredTournament> events) {
        List<List<String>> lines = new ArrayList<>();
        for (StoredTournament event :
                events.stream().flatMap(StoredTournament::inPlay).toList()) {
            room.tablesOf(event.part())
                    .forEach((fixture, table) -> TablePlan.people(
                                    event.tournament(), event.tournament().pairing(fixture))
                            .forEach(person -> lines.add(
                                    List.of(event.nameOfPerson(person), tr("calls.table", table), event.name()))));
        }
        lines.sort(comparing(line -> line.get(0), Names.ORDER));
        return lines;
    }

    /** Today's events and breaks, and the earlier events that are not over. */
    private List<List<String>> programme(Festival festival, List<StoredTournament> events) {
        LocalDate today = inRoom.today();
        Stream<List<String>> playing = events.stream()
                .filter(event -> event.status() != StoredTournament.Status.FINISHED
                        && !event.details().date().isAfter(today))
                .map(event -> List.of(
                        timetable
                                .scheduleOf(event)
                                .start()
                                .filter(time -> event.details().date().equals(today))
                                .map(Texts::time)
                                .orElse(""),
                        event.name(),
                        BracketDrawing.busiestRound(event.tournament().ready())
                                .map(round -> Labels.brief(event.tournament(), round))
                                .orElse(Labels.field(event))));
        Stream<List<String>> breaks = timetable.breaksOf(festival.id()).stream()
                .filter(pause -> pause.from().toLocalDate().equals(today))
                .map(pause -> List.of(
                        Texts.time(pause.from().toLocalTime()),
                        pause.name(),
                        tr("timetable.untilTime", Texts.time(pause.until().toLocalTime()))));
        return Stream.concat(playing, breaks)
                .sorted(comparing(line -> line.get(0)))
                .toList();
    }
}
