package org.videau.rules.tournament;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.videau.rules.RefusedException;

/**
 * Someone who wants to enter, alone or with others. {@code club} may be empty.
 *
 * @param partners who enters with {@code person}; the name, the club and the rating are then those of them all
 */
public record Entrant(long person, String name, String club, double rating, List<Long> partners) {
    public Entrant {
        partners = List.copyOf(partners);
    }

    public Entrant(long person, String name, String club, double rating) {
        this(person, name, club, rating, List.of());
    }

    /** They have the mean of their ratings, and a club only if they share it. */
    public static Entrant together(List<Entrant> people) {
        Entrant first = people.get(0);
        List<Long> members =
                people.stream().flatMap(one -> one.members().stream()).toList();
        if (Set.copyOf(members).size() < members.size()) {
            throw new RefusedException("pair.samePerson", first.name());
        }
        return new Entrant(
                first.person(),
                people.stream().map(Entrant::name).collect(joining(" / ")),
                people.stream().allMatch(one -> one.club().equalsIgnoreCase(first.club())) ? first.club() : "",
                people.stream().mapToDouble(Entrant::rating).average().orElseThrow(),
                members.subList(1, members.size()));
    }

    public List<Long> members() {
        return Stream.concat(Stream.of(person), partners.stream()).toList();
    }

    public Entry asEntry(int id) {
        return new Entry(id, person, name, club, rating, 0, Entry.Status.ACTIVE, Set.of(), partners);
    }
}
