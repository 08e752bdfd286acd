package org.videau.rules.tournament.director;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.stage.StageRules;

/** Entering and leaving. */
public final class Entries {
    private Entries() {}

    /**
     * Adds whoever is not entered yet. After the draw they are latecomers, and need a free place or a round still to come.
     * Before it, a pair takes the place of those of its members who were entered alone.
     */
    public static Tournament enter(Tournament tournament, List<Entrant> entrants) {
        if (tournament.isDrawn()) {
            Tournament next = tournament;
            for (Entrant entrant : entrants) {
                if (next.entries().stream().noneMatch(entry -> entry.members().containsAll(entrant.members()))) {
                    requireFree(next.entries(), entrant);
                    next = admitLate(next, entrant);
                }
            }
            return next;
        }
        List<Entry> entries = new ArrayList<>(tournament.entries());
        Set<Long> people = entries.stream()
                .flatMap(entry -> entry.members().stream())
                .collect(Collectors.toCollection(HashSet::new));
        for (Entrant entrant : entrants) {
            if (Collections.disjoint(people, entrant.members())) {
                append(entries, entrant);
            } else if (entries.stream().noneMatch(entry -> entry.members().containsAll(entrant.members()))) {
                pairUp(entries, entrant);
            }
            people.addAll(entrant.members());
        }
        return tournament.withEntries(entries);
    }

    private static void pairUp(List<Entry> entries, Entrant pair) {
        requireFree(
                entries.stream().filter(entry -> !entry.partners().isEmpty()).toList(), pair);
        List<Entry> alone = entries.stream()
                .filter(entry -> pair.members().contains(entry.person()))
                .toList();
        entries.set(entries.indexOf(alone.get(0)), alone.get(0).playedBy(pair));
        entries.removeAll(alone.subList(1, alone.size()));
    }

    /** Gives an entry, with its results, to other people: one partner has left, say, or is replaced. */
    public static Tournament replaceMembers(Tournament tournament, int entry, Entrant people) {
        Entry old = tournament.entry(entry);
        Predicate<Entry> same = other -> other.members().equals(old.members());
        Predicate<Entry> joins = other -> !tournament.isDrawn()
                && other.partners().isEmpty()
                && people.members().contains(other.person());
        List<Entry> kept =
                tournament.entries().stream().filter(same.or(joins.negate())).toList();
        requireFree(kept.stream().filter(same.negate()).toList(), people);
        // An entry and its re-buys stay the same people's, or the newcomer would owe a whole fee and the other a
        // re-buy.
        return tournament.withEntries(kept.stream()
                .map(other -> same.test(other) ? other.playedBy(people) : other)
                .toList());
    }

    /** Makes pairs of those who are entered alone. */
    public static Tournament pairByLot(Tournament tournament) {
        requireNotDrawn(tournament);
        List<Entry> alone = tournament
                .lot()
                .shuffled(tournament.entries().stream()
                        .filter(entry -> entry.partners().isEmpty())
                        .toList());
        if (alone.size() % 2 == 1) {
            throw new RefusedException(
                    "pair.oneLeftOver",
                    Collections.max(alone, comparingInt(Entry::id)).name());
        }
        return enter(
                tournament,
                IntStream.range(0, alone.size() / 2)
                        .mapToObj(pair -> Entrant.together(alone.subList(2 * pair, 2 * pair + 2).stream()
                                .sorted(comparingInt(Entry::id))
                                .map(Entry::asEntrant)
                                .toList()))
                        .toList());
    }

    private static void requireFree(List<Entry> entries, Entrant entrant) {
        for (Entry entry : entries) {
            if (!Collections.disjoint(entry.members(), entrant.members())) {
                throw new RefusedException("pair.taken", entry.name());
            }
        }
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

    /** A new entry for someone who is out of the main, or out of lives. Their old entry is withdrawn. */
    public static Tournament rebuy(Tournament tournament, int entry) {
        Entry old = tournament.entry(entry);
        if (!StageRules.of(tournament).isKnockedOut(tournament, entry) || hasOtherActiveEntry(tournament, old)) {
            throw new RefusedException("entry.stillIn", old.name());
        }
        return admitLate(withdraw(tournament, entry), old.asEntrant());
    }

    /** Leaves every flight at once. Results stand, and each match still due is forfeited when its opponent is known. */
    public static Tournament withdraw(Tournament tournament, int entry) {
        return tournament.isDrawn()
                ? tournament.replacing(tournament.entry(entry).with(Entry.Status.WITHDRAWN))
                : remove(tournament, entry);
    }

    /** Leaves a round robin as if never there: none of the player's matches counts in the standings. */
    public static Tournament annul(Tournament tournament, int entry) {
        if (tournament.rounds(Flight.GROUP) == 0 || tournament.rounds(Flight.MAIN) > 0) {
            throw new RefusedException("entry.annulOnlyInGroups");
        }
        return tournament.replacing(tournament.entry(entry).with(Entry.Status.ANNULLED));
    }

    /** Comes back. The walkovers given in the meantime stand, until each is cleared. */
    public static Tournament reinstate(Tournament tournament, int entry) {
        Entry returning = tournament.entry(entry);
        if (hasOtherActiveEntry(tournament, returning)) {
            throw new RefusedException("entry.stillIn", returning.name());
        }
        return tournament.replacing(returning.with(Entry.Status.ACTIVE));
    }

    /** Sits out a Swiss round that is not paired yet, or takes that back. */
    public static Tournament excuse(Tournament tournament, int entry, int round, boolean excused) {
        if (round <= tournament.rounds(Flight.SWISS)
                || !StageRules.of(tournament).hasRoundsLeft(tournament)) {
            throw new RefusedException("entry.cannotSitOut");
        }
        Set<Integer> rounds = new HashSet<>(tournament.entry(entry).excusedRounds());
        if (excused) {
            rounds.add(round);
        } else {
            rounds.remove(round);
        }
        return tournament.replacing(tournament.entry(entry).excused(rounds));
    }

    /** Finds a place for someone who arrives after the draw, without disturbing any result. */
    private static Tournament admitLate(Tournament before, Entrant entrant) {
        if (before.rounds(Flight.PLAY_OFF) > 0 || (before.settings().hasCut() && before.rounds(Flight.MAIN) > 0)) {
            throw new RefusedException("late.afterQualifying", entrant.name());
        }
        List<Entry> entries = new ArrayList<>(before.entries());
        int newcomer = append(entries, entrant).id();
        return StageRules.of(before)
                .admit(before.withEntries(entries), newcomer)
                .filter(placed -> Results.lostSince(before, placed).isEmpty())
                .findFirst()
                .orElseThrow(() -> new RefusedException("late.noFreeBye", entrant.name()));
    }

    static boolean hasOtherActiveEntry(Tournament tournament, Entry entry) {
        return tournament.activeEntries().stream()
                .anyMatch(other -> entry.has(other.person()) && other.id() != entry.id());
    }

    private static Entry append(List<Entry> entries, Entrant entrant) {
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
