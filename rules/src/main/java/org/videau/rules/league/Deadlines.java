package org.videau.rules.league;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toMap;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;

/** Matches that their players must arrange by a date. */
public final class Deadlines {
    /** An entry that has got through fewer of its matches than the time gone by calls for. */
    public record Behind(Entry entry, int left, int overdue) {}

    private Deadlines() {}

    /** Ends a round robin. What is left to play is forfeited by both sides, or else counts for nobody. */
    public static Tournament close(Tournament division, boolean forfeit) {
        return Results.recordAll(
                division,
                division.pairings().stream()
                        .filter(Pairing::isPlayable)
                        .collect(toMap(Pairing::id, any -> forfeit ? Outcome.doubleForfeit() : Outcome.unplayed())));
    }

    /** The last day itself is in time. {@code due} is by fixture. */
    public static List<Pairing> missed(Tournament tournament, Map<Integer, LocalDate> due, LocalDate today) {
        return tournament.pairings().stream()
                .filter(pairing -> pairing.isPlayable()
                        && due.getOrDefault(pairing.id(), today).isBefore(today))
                .toList();
    }

    /** Both sides forfeit each match that is {@linkplain #missed missed}, and so in a knockout both go out. */
    public static Tournament enforce(Tournament tournament, Map<Integer, LocalDate> due, LocalDate today) {
        return Results.recordAll(
                tournament,
                missed(tournament, due, today).stream().collect(toMap(Pairing::id, any -> Outcome.doubleForfeit())));
    }

    /** Furthest behind first, for matches spread evenly from the first day to the last. */
    public static List<Behind> behind(Tournament division, LocalDate first, LocalDate last, LocalDate today) {
        long days = DAYS.between(first, last) + 1;
        long gone = Math.min(days, DAYS.between(first, today));
        List<Behind> late = new ArrayList<>();
        for (Entry entry : division.activeEntries()) {
            List<Pairing> own = division.pairings().stream()
                    .filter(pairing -> pairing.entries().size() == 2 && pairing.involves(entry.id()))
                    .toList();
            int left = (int) own.stream().filter(Pairing::isPlayable).count();
            int overdue = (int) (own.size() * gone / days) - (own.size() - left);
            if (overdue > 0) {
                late.add(new Behind(entry, left, overdue));
            }
        }
        late.sort(comparingInt(behind -> -behind.overdue()));
        return late;
    }
}
