package org.videau.app.selfservice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import biweekly.ICalendar;
import biweekly.component.VEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import org.videau.app.security.Secrets;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.schedule.Evening;
import org.videau.rules.tournament.Pairing;

/** An agreed match as an {@code .ics} file. */
public final class CalendarFile {
    private CalendarFile() {}

    /** A calendar that is given the same match again replaces its date. */
    public static byte[] of(StoredTournament event, Pairing pairing, Appointment appointment, Instant now) {
        VEvent match = new VEvent();
        match.setUid(Secrets.hash(event.tournament().seed() + " "
                        + event.match(pairing.id()).id()) + "@videau");
        match.setDateTimeStamp(Date.from(now));
        match.setSummary(pairing.entries().stream().map(event::nameOf).collect(joining(" – ")));
        match.setDescription(event.name());
        match.setDateStart(Date.from(appointment.at()));
        match.setDateEnd(Date.from(appointment
                .at()
                .plus(Duration.ofMinutes((long) Evening.PLANNED_MINUTES_PER_POINT
                        * event.tournament().length(pairing)))));
        if (!appointment.place().isEmpty()) {
            match.setLocation(appointment.place());
        }
        ICalendar calendar = new ICalendar();
        calendar.addEvent(match);
        return calendar.write().getBytes(UTF_8);
    }
}
