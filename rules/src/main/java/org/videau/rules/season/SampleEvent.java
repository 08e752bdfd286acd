package org.videau.rules.season;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.videau.rules.tournament.DrawRules;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;

/** A main and a consolation in which the favourites win, to try a scoring on. */
public record SampleEvent(List<Finish> finishes) {
    public static final int LENGTH = 5;

    public static SampleEvent of(int field) {
        Settings settings = Format.CONSOLATION.settings(LENGTH).with(new DrawRules(DrawRules.Seeding.RATING, false));
        Tournament event = Rounds.draw(Entries.enter(
                Tournament.create(settings, 0),
                IntStream.rangeClosed(1, field)
                        .mapToObj(number -> new Entrant(number, "P" + number, "", 2000 - number))
                        .toList()));
        while (!event.ready().isEmpty()) {
            Pairing next = event.ready().get(0);
            event = Results.record(event, next.id(), Outcome.win(Collections.min(next.entries())));
        }
        return new SampleEvent(Finishes.of(0, event, any -> Optional.empty()));
    }

    public Optional<Finish> at(Flight flight, int rank) {
        return finishes.stream()
                .filter(finish -> finish.places().contains(new Finish.Place(flight, rank, 1)))
                .findFirst();
    }
}
