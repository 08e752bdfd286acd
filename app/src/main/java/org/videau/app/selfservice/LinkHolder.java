package org.videau.app.selfservice;

import static java.util.Comparator.comparing;

import java.util.Optional;
import java.util.OptionalLong;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.tournament.Entry;

/** Whom a personal link stands for. A link made by 1.0.0 is good for one tournament, which {@code onlyEvent} names. */
public record LinkHolder(long player, OptionalLong onlyEvent) {
    public boolean isForEveryEvent() {
        return onlyEvent.isEmpty();
    }

    /** After a re-buy, a link follows its player to the new entry. */
    public Optional<Participant> in(StoredTournament event) {
        return event.tournament().entries().stream()
                .filter(entry -> entry.has(player) && onlyEvent.orElse(event.id()) == event.id())
                .max(comparing(Entry::isActive).thenComparingInt(Entry::id))
                .map(entry -> new Participant(event, entry));
    }

    /** For a team, only its captain does. */
    public boolean speaksFor(Participant entered) {
        return !entered.event().isForTeams() || entered.entry().person() == player;
    }
}
