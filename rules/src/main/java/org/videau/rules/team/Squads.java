package org.videau.rules.team;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.videau.rules.RefusedException;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;

/** Entering teams. A team's entry has its captain first, then the rest of its squad in their usual order. */
public final class Squads {
    static final int MOST_TEAMS = 64;
    static final int MOST_MEMBERS = 40;

    private Squads() {}

    public static Entrant named(String name, List<Entrant> people) {
        if (people.isEmpty() || people.size() > MOST_MEMBERS) {
            throw new RefusedException("team.squadSize", name, MOST_MEMBERS);
        }
        Map<Long, Entrant> distinct = new LinkedHashMap<>();
        people.forEach(person -> distinct.putIfAbsent(person.person(), person));
        Entrant all = Entrant.together(List.copyOf(distinct.values()));
        return new Entrant(all.person(), name, "", all.rating(), all.partners());
    }

    /** Whatever its accents and capitals. */
    public static Optional<Entry> called(Tournament tournament, String name) {
        return tournament.entries().stream()
                .filter(team -> Names.fold(team.name()).equals(Names.fold(name)))
                .reduce((earlier, rebuy) -> rebuy);
    }

    public static Tournament enter(Tournament tournament, Entrant team) {
        requireApart(tournament.entries(), team);
        if (tournament.entries().size() >= MOST_TEAMS) {
            throw new RefusedException("entry.tooMany", MOST_TEAMS);
        }
        return Entries.enter(tournament, List.of(team));
    }

    /** The team keeps its place and its results, under another name or with other members. */
    public static Tournament change(Tournament tournament, int entry, Entrant team) {
        Entry old = tournament.entry(entry);
        Predicate<Entry> same = other -> other.members().equals(old.members());
        requireApart(tournament.entries().stream().filter(same.negate()).toList(), team);
        return tournament.withEntries(tournament.entries().stream()
                .map(other -> same.test(other) ? other.playedBy(team) : other)
                .toList());
    }

    private static void requireApart(List<Entry> others, Entrant team) {
        for (Entry other : others) {
            if (Names.fold(other.name()).equals(Names.fold(team.name()))) {
                throw new RefusedException("team.nameTaken", other.name());
            }
            if (!Collections.disjoint(other.members(), team.members())) {
                throw new RefusedException("team.sharesAPlayer", team.name(), other.name());
            }
        }
    }

    public static void requireIn(Entry team, long person) {
        if (!team.has(person)) {
            throw new RefusedException("team.notInSquad", team.name());
        }
    }
}
