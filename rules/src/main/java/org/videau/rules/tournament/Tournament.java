package org.videau.rules.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.videau.rules.RefusedException;
import org.videau.rules.dice.SeededRandom;

/** A tournament's facts, with every slot worked out. Immutable: the {@code director} package makes the next one. */
public final class Tournament {
    public static final int MAX_ENTRIES = 1024;

    private final Settings settings;
    private final long seed;
    private final List<Entry> entries;
    private final int[] lastRounds = new int[Flight.values().length];
    private final List<Pairing> pairings;

    /**
     * Puts stored facts together.
     *
     * @param seed reproduces every draw of this tournament
     * @param entries in order of id
     * @param fixtures in order of id
     */
    public Tournament(Settings settings, long seed, List<Entry> entries, List<Fixture> fixtures) {
        this.settings = settings;
        this.seed = seed;
        this.entries = List.copyOf(entries);
        for (Fixture fixture : fixtures) {
            lastRounds[fixture.flight().ordinal()] =
                    Math.max(rounds(fixture.flight()), fixture.round().number());
        }
        this.pairings = new Resolver(this).resolve(fixtures);
    }

    public static Tournament create(Settings settings, long seed) {
        return new Tournament(settings, seed, List.of(), List.of());
    }

    public Settings settings() {
        return settings;
    }

    public long seed() {
        return seed;
    }

    public List<Entry> entries() {
        return entries;
    }

    public List<Entry> activeEntries() {
        return entries.stream().filter(Entry::isActive).toList();
    }

    public Entry entry(int id) {
        // Ids start at 1 and only skip those removed before the draw, so this seldom takes a second step.
        for (int index = Math.min(id, entries.size()) - 1; index >= 0; index--) {
            if (entries.get(index).id() == id) {
                return entries.get(index);
            }
        }
        throw new RefusedException("entry.unknown", id);
    }

    public List<Pairing> pairings() {
        return pairings;
    }

    public List<Pairing> pairings(Flight flight) {
        return pairings.stream().filter(pairing -> pairing.flight() == flight).toList();
    }

    public List<Pairing> pairings(Round round) {
        return pairings.stream()
                .filter(pairing -> pairing.round().equals(round))
                .toList();
    }

    /** Whether some may drop and keep the place that they had, so that a place in the standings does not follow from a last match. */
    public boolean mayHaveGuests() {
        return pairings().stream()
                .anyMatch(pairing -> Stream.of(
                                pairing.fixture().a(), pairing.fixture().b())
                        .filter(Feed::isADrop)
                        .anyMatch(feed -> feed.kind() != Feed.Kind.LOSER
                                || (pairing.flight() == Flight.LAST_CHANCE
                                        && pairing(feed.source()).flight() != Flight.CONSOLATION)));
    }

    public List<Pairing> ready() {
        return pairings.stream()
                .filter(pairing -> pairing.state() == Pairing.State.READY)
                .toList();
    }

    public Pairing pairing(int id) {
        if (id < 1 || id > pairings.size()) {
            throw new RefusedException("fixture.unknown", id);
        }
        return pairings.get(id - 1);
    }

    public List<Fixture> fixtures() {
        return pairings.stream().map(Pairing::fixture).toList();
    }

    /** The number of the flight's last round so far, or 0. */
    public int rounds(Flight flight) {
        return lastRounds[flight.ordinal()];
    }

    /** The places that the draw kept for re-entries, and that nobody has taken yet. */
    public int keptPlaces() {
        return (int) pairings.stream()
                .flatMap(pairing ->
                        Stream.of(pairing.fixture().a(), pairing.fixture().b()))
                .filter(Feed.KEPT::equals)
                .count();
    }

    /** A forfeit is not a match played, and nobody wins an event that has none. */
    public boolean hasAMatchPlayed() {
        return pairings().stream()
                .flatMap(pairing -> pairing.result().stream())
                .anyMatch(result -> result.kind() == Result.Kind.PLAYED);
    }

    public boolean isDrawn() {
        return !pairings.isEmpty();
    }

    public int length(Pairing pairing) {
        return pairing.result().map(Result::length).orElseGet(() -> length(pairing.round()));
    }

    public int length(Round round) {
        // A second final is a final again.
        boolean replayed =
                round.flight() == Flight.FINAL && settings.bracket().orElse(null) instanceof Stage.DoubleElimination;
        return settings.lengths().of(round, replayed ? round.number() : rounds(round.flight()));
    }

    public Tournament with(Settings next) {
        return new Tournament(next, seed, entries, fixtures());
    }

    public Tournament withEntries(List<Entry> next) {
        return new Tournament(settings, seed, next, fixtures());
    }

    public Tournament withFixtures(List<Fixture> next) {
        return new Tournament(settings, seed, entries, next);
    }

    public Tournament replacing(Entry changed) {
        return withEntries(entries.stream()
                .map(entry -> entry.id() == changed.id() ? changed : entry)
                .toList());
    }

    public Tournament replacing(Fixture... changed) {
        List<Fixture> next = new ArrayList<>(pairings.size());
        pairings.forEach(pairing -> next.add(pairing.fixture()));
        for (Fixture fixture : changed) {
            next.set(fixture.id() - 1, fixture);
        }
        return withFixtures(next);
    }

    /** The lot for whatever is drawn next. It depends only on the seed and on how much has been drawn before. */
    public SeededRandom lot() {
        return SeededRandom.forItem(seed, pairings.size());
    }

    /** Whether these two had already been paired when this match was. */
    public boolean isRematch(Pairing pairing) {
        List<Integer> players = pairing.entries();
        return players.size() == 2
                && pairings.subList(0, pairing.id() - 1).stream()
                        .anyMatch(earlier -> earlier.flight() == pairing.flight()
                                && earlier.involves(players.get(0))
                                && earlier.involves(players.get(1)));
    }

    /** Whether the two have the same facts. */
    public boolean isTheSameAs(Tournament other) {
        return seed == other.seed
                && settings.equals(other.settings)
                && entries.equals(other.entries)
                && pairings.equals(other.pairings);
    }
}
