package org.videau.app.season;

import java.time.LocalDate;
import org.videau.app.problem.ProblemException;
import org.videau.app.problem.TextLimits;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentSummary;

/** The finished events between two dates, both included. {@code id} is 0 for a season not saved yet. */
public record Season(long id, String name, LocalDate firstDay, LocalDate lastDay, Scoring scoring) {

    public Season {
        name = TextLimits.required(name, "field.name");
        if (lastDay.isBefore(firstDay)) {
            throw ProblemException.invalid("season.backwards");
        }
    }

    boolean includes(TournamentSummary event) {
        return event.status() == StoredTournament.Status.FINISHED
                && !event.date().isBefore(firstDay)
                && !event.date().isAfter(lastDay);
    }
}
