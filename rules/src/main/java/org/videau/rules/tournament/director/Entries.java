package org.videau.rules.tournament.director;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Tournament;

/** Entering and leaving. */
public final class Entries {
    private Entries() {}

    /** Adds whoever is not entered yet. */
    public static Tournament enter(Tournament tournament, List<Entrant> entrants) {
        requireNotDrawn(tournament);
        List<Entry> entries = new ArrayList<>(tournament.entries());
        Set<Long> people = entries.stream().map(Entry::person).collect(Collectors.toCollection(HashSet::new));
        for (Entrant entrant : entrants) {
            if (people.add(entrant.person())) {
                append(entries, entrant);
            }
        }
        return tournament.withEntries(entries);
    }

    public static Tournament remove(Tournament tournament, int entry) {
        requireNotDrawn(tournament);
        Entry removed = tournament.entry(entry);
        return tournament.withEntries(tournament.entries().stream()
                .filter(kept -> !kept.equals(removed))
                .toList());
    }

    /** Gives an entry its seed for a draw by hand; 0 takes it away. */
    public static Tournament seed(Tournament tournament, int entry, int seed) {
        requireNotDrawn(tournament);
        if (seed < 0 || seed > Tournament.MAX_ENTRIES) {
            throw new RefusedException("entry.seedRange", Tournament.MAX_ENTRIES);
        }
        Entry seeded = tournament.entry(entry);
        return tournament.replacing(seeded.seeded(seeded.rating(), seed));
    }

    static Entry append(List<Entry> entries, Entrant entrant) {
        if (entries.size() >= Tournament.MAX_ENTRIES) {
            throw new RefusedException("entry.tooMany", Tournament.MAX_ENTRIES);
        }
        Entry entry = entrant.asEntry(
                entries.isEmpty() ? 1 : entries.get(entries.size() - 1).id() + 1);
        entries.add(entry);
        return entry;
    }

    static void requireNotDrawn(Tournament tournament) {
        if (tournament.isDrawn()) {
            throw new RefusedException("draw.alreadyMade");
        }
    }
}
