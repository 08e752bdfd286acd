package org.videau.app.room.ui;

import static java.util.stream.Collectors.toMap;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.Labels;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.FormRows;
import org.videau.app.platform.ui.kit.MomentField;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.EventSchedule;
import org.videau.app.room.Priority;
import org.videau.app.room.TimedRounds;
import org.videau.app.room.TimetableService;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tournament;

/** An event's start, its priority, and the rounds that wait for a time. */
@SpringComponent
public record ScheduleDialog(TimetableService timetable) {

    public void open(StoredTournament event) {
        EventSchedule shown = timetable.scheduleOf(event);
        TextField start = Fields.time(tr("timetable.start"), shown.start());
        start.setHelperText(Texts.day(event.details().date()));
        Select<Priority> priority = Fields.choice(
                tr("timetable.priority"),
                List.of(Priority.HIGH, Priority.USUAL, Priority.LOW),
                shown.priority(),
                level -> tr("timetable.priority." + level));
        priority.setHelperText(tr("timetable.priorityHelp"));
        List<Round> rounds = Stream.concat(TimedRounds.of(event.tournament()), shown.notBefore().keySet().stream())
                .distinct()
                .toList();
        FormRows<Map.Entry<Round, LocalDateTime>> held =
                new FormRows<>(inOrder(shown), known -> row(event, rounds, known), tr("timetable.holdARound"));
        FormDialog dialog = new FormDialog(tr("timetable.of", event.name()), Fields.row(start, priority), held).wide();
        dialog.confirm(
                tr("action.save"),
                () -> timetable.setSchedule(
                        CurrentUser.actor(),
                        event.id(),
                        shown,
                        new EventSchedule(
                                Fields.timeOf(start),
                                held.values().stream()
                                        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (first, second) -> {
                                            throw ProblemException.invalid("timetable.roundTwice");
                                        })),
                                priority.getValue())));
        start.focus();
        dialog.open();
    }

    /** A sentence for each round that waits for a time. */
    public List<String> heldRounds(StoredTournament event) {
        return inOrder(timetable.scheduleOf(event)).stream()
                .map(round -> tr(
                        "timetable.roundHeld",
                        name(event.tournament(), round.getKey()),
                        Texts.day(round.getValue().toLocalDate()),
                        Texts.time(round.getValue().toLocalTime())))
                .toList();
    }

    private static List<Map.Entry<Round, LocalDateTime>> inOrder(EventSchedule schedule) {
        return schedule.notBefore().entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .toList();
    }

    private static FormRows.Row<Map.Entry<Round, LocalDateTime>> row(
            StoredTournament event, List<Round> rounds, Optional<Map.Entry<Round, LocalDateTime>> known) {
        Select<Round> round = Fields.choice(
                tr("export.round"),
                rounds,
                known.map(Map.Entry::getKey).orElse(rounds.get(0)),
                choice -> name(event.tournament(), choice));
        MomentField time = new MomentField(
                tr("timetable.notBefore"),
                tr("field.time"),
                known.map(Map.Entry::getValue),
                event.details().date());
        return new FormRows.Row<>(() -> Map.entry(round.getValue(), time.value()), List.of(round, time));
    }

    private static String name(Tournament tournament, Round round) {
        return round.number() <= tournament.rounds(round.flight())
                ? Labels.place(tournament, round)
                : tr(tournament.settings().label(round.flight())) + " · "
                        + tr(round.flight().isBracket() ? "round.bracket" : "round.swiss", round.number());
    }
}
