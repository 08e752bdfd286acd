package org.videau.rules.tournament;

import java.util.Set;

/**
 * A person's place in one tournament. A re-buy is a second entry of the same person.
 *
 * @param rating as it stood at the draw
 * @param seed the rank given by hand, from 1, or 0 for none
 * @param excusedRounds the Swiss rounds sat out
 */
public record Entry(
        int id,
        long person,
        String name,
        String club,
        double rating,
        int seed,
        Status status,
        Set<Integer> excusedRounds) {

    public enum Status {
        ACTIVE,
        /** Left; matches not yet played are forfeited. */
        WITHDRAWN,
        /** Left a round robin; none of their matches counts in the standings. */
        ANNULLED
    }

    public Entry {
        excusedRounds = Set.copyOf(excusedRounds);
    }

    public boolean isActive() {
        return status == Status.ACTIVE;
    }

    public Entry with(Status next) {
        return new Entry(id, person, name, club, rating, seed, next, excusedRounds);
    }

    public Entry seeded(double nextRating, int nextSeed) {
        return new Entry(id, person, name, club, nextRating, nextSeed, status, excusedRounds);
    }

    public Entry excused(Set<Integer> rounds) {
        return new Entry(id, person, name, club, rating, seed, status, rounds);
    }

    public boolean sharesClubWith(Entry other) {
        return !club.isEmpty() && club.equalsIgnoreCase(other.club);
    }
}
