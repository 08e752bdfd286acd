package org.videau.app.room.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.TimetableService;

/** Says when an event starts, and lets an organiser set it. */
@SpringComponent
@Order(12)
record ScheduleExtension(TimetableService timetable, ScheduleDialog schedule) implements TournamentPageExtension {
    @Override
    public List<Component> settingsActions(StoredTournament event, FormDialog dialog) {
        return List.of(dialog.choice(tr("timetable.title"), () -> schedule.open(event)));
    }

    @Override
    public List<Element> eventFacts(StoredTournament event) {
        boolean started = event.hasAResult();
        Stream<String> start = timetable
                .scheduleOf(event)
                .start()
                .filter(time -> !started)
                .map(time -> tr("timetable.starts", Texts.day(event.details().date()), Texts.time(time)))
                .stream();
        String words = Stream.concat(start, schedule.heldRounds(event).stream()).collect(joining(" "));
        return words.isEmpty() || event.status() == StoredTournament.Status.FINISHED
                ? List.of()
                : List.of(new Element("span").text(words));
    }
}
