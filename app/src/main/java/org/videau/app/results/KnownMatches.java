package org.videau.app.results;

import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.videau.app.player.Player;

/**
 * The club's matches, to be ticked off against a sheet's. Two people often play several alike on one day, so each match
 * here accounts for one row only.
 */
final class KnownMatches {
    /** Someone who was anonymised is a stranger to the sheet that still names them. */
    private static final long NAMELESS = 0;

    private final Map<Key, Deque<DatedMatch>> byKey = new HashMap<>();
    private final Set<DatedMatch> tickedOff = Collections.newSetFromMap(new IdentityHashMap<>());

    private record Key(LocalDate day, long winner, long loser, int length) {}

    KnownMatches(List<DatedMatch> matches, LongFunction<Player> players) {
        for (DatedMatch match : matches) {
            // A match whose day was edited is known by its sheet's day too.
            Stream.of(match.day(), match.isImported() ? match.source().date() : match.day())
                    .distinct()
                    .forEach(day -> byKey.computeIfAbsent(
                                    key(
                                            day,
                                            players.apply(match.winner()),
                                            players.apply(match.loser()),
                                            match.length()),
                                    none -> new ArrayDeque<>(1))
                            .add(match));
        }
    }

    /** Whether the club has such a match that no earlier row has accounted for. */
    boolean tickOff(LocalDate day, Player winner, Player loser, int length) {
        Deque<DatedMatch> alike = byKey.getOrDefault(key(day, winner, loser, length), new ArrayDeque<>(0));
        while (!alike.isEmpty()) {
            if (tickedOff.add(alike.pop())) {
                return true;
            }
        }
        return false;
    }

    private static Key key(LocalDate day, Player winner, Player loser, int length) {
        return new Key(day, idOf(winner), idOf(loser), length);
    }

    private static long idOf(Player player) {
        return player.id() < 0 || player.isAnonymised() ? NAMELESS : player.id();
    }
}
