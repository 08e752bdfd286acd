package org.videau.rules.tournament.director;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Tournament;

/**
 * A tournament before its draw, with those who wait for a place in it. First come, first served, but a lone place that
 * a pair cannot use goes to someone alone, or the field would stay odd.
 *
 * @param places for so many people, a pair taking two
 * @param expecting those who are alone until the partner that they named agrees, and take two places meanwhile
 */
public record Registrations(Tournament tournament, int places, List<Entrant> waiting, Set<Long> expecting) {
    public Registrations {
        Entries.requireNotDrawn(tournament);
        waiting = List.copyOf(waiting);
        if (waiting.size() > Tournament.MAX_ENTRIES) {
            throw new RefusedException("waiting.tooMany", Tournament.MAX_ENTRIES);
        }
    }

    public int taken() {
        return tournament.entries().stream()
                .mapToInt(entry -> placesFor(entry.members()))
                .sum();
    }

    private int placesFor(List<Long> members) {
        return members.size() == 1 && expecting.contains(members.get(0)) ? 2 : members.size();
    }

    public boolean isFull() {
        return taken() >= places;
    }

    /** Whoever is entered or waiting already stays where they are, even when they come again with a partner. */
    public Registrations register(Entrant entrant) {
        Registrations entered =
                new Registrations(Entries.enter(tournament, List.of(entrant)), places, waiting, expecting);
        int more = entered.taken() - taken();
        if (more == placesFor(entrant.members())) {
            return withWaiting(entrant).movedUp();
        }
        if (more > 0 && entered.taken() > places) {
            throw new RefusedException("waiting.noPlaceForPartner", entrant.name());
        }
        requireNotWaitingInAPair(entrant);
        return entered.movedUp();
    }

    private void requireNotWaitingInAPair(Entrant entrant) {
        for (Entrant line : waiting) {
            if (!line.partners().isEmpty() && !Collections.disjoint(line.members(), entrant.members())) {
                throw new RefusedException("pair.taken", line.name());
            }
        }
    }

    private Registrations withWaiting(Entrant entrant) {
        List<Entrant> met = waiting.stream()
                .filter(other -> !Collections.disjoint(other.members(), entrant.members()))
                .toList();
        if (met.stream().anyMatch(other -> other.members().containsAll(entrant.members()))) {
            return this;
        }
        requireNotWaitingInAPair(entrant);
        List<Entrant> next = new ArrayList<>(waiting);
        next.add(met.isEmpty() ? next.size() : next.indexOf(met.get(0)), entrant);
        next.removeAll(met);
        return new Registrations(tournament, places, next, expecting);
    }

    /** A partner who is left keeps the place, or the turn. {@code alone} gives a person as they would enter by themselves. */
    public Registrations cancel(long person, LongFunction<Entrant> alone) {
        Function<List<Long>, Optional<Entrant>> others = members ->
                members.stream().filter(member -> member != person).findFirst().map(alone::apply);
        return new Registrations(
                        tournament.withEntries(tournament.entries().stream()
                                .flatMap(entry -> entry.has(person)
                                        ? others.apply(entry.members()).map(entry::playedBy).stream()
                                        : Stream.of(entry))
                                .toList()),
                        places,
                        waiting.stream()
                                .flatMap(line -> line.members().contains(person)
                                        ? others.apply(line.members()).stream()
                                        : Stream.of(line))
                                .toList(),
                        expecting)
                .movedUp();
    }

    /** Fills the free places from the head of the list. A line goes too if one of its people has been entered some other way. */
    public Registrations movedUp() {
        Set<Long> seen = tournament.entries().stream()
                .flatMap(entry -> entry.members().stream())
                .collect(toCollection(HashSet::new));
        List<Entrant> admitted = new ArrayList<>();
        List<Entrant> left = new ArrayList<>();
        int free = places - taken();
        for (Entrant line : waiting) {
            if (Collections.disjoint(seen, line.members())) {
                seen.addAll(line.members());
                boolean fits = placesFor(line.members()) <= free;
                free -= fits ? placesFor(line.members()) : 0;
                (fits ? admitted : left).add(line);
            }
        }
        return new Registrations(Entries.enter(tournament, admitted), places, left, expecting);
    }

    /** What follows a jackpot that is full: {@code empty}, with those who were waiting. */
    public Registrations continuedIn(Tournament empty) {
        return new Registrations(empty, places, waiting, expecting).movedUp();
    }
}
