package org.videau.rules.tournament.standings;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.TieBreak;
import org.videau.rules.tournament.Tournament;

/** Applies the tie-breaks in order. Each takes a tied group as a whole, and passes on the smaller groups that it leaves. */
final class TieBreaker {
    private final boolean swiss;
    private final IntFunction<Tally> tallies;
    private final List<TieBreak> order;
    private final List<Result> playOffs;
    private final Map<Integer, Map<TieBreak, List<Integer>>> figures = new HashMap<>();

    TieBreaker(Tournament tournament, IntFunction<Tally> tallies) {
        this.swiss = tournament.rounds(Flight.SWISS) > 0;
        this.tallies = tallies;
        this.playOffs = tournament.pairings(Flight.PLAY_OFF).stream()
                .flatMap(pairing -> pairing.result().stream())
                .toList();
        this.order = Standings.tieBreaks(tournament);
    }

    List<List<Entry>> separate(List<Entry> tied) {
        List<List<Entry>> groups = List.of(tied);
        for (TieBreak tieBreak : order) {
            groups = groups.stream()
                    .flatMap(group -> apply(tieBreak, group).stream())
                    .toList();
        }
        return groups;
    }

    Map<TieBreak, List<Integer>> figuresOf(Entry entry) {
        return figures.computeIfAbsent(entry.id(), none -> new EnumMap<>(TieBreak.class));
    }

    private List<List<Entry>> apply(TieBreak tieBreak, List<Entry> group) {
        Set<Integer> ids = group.stream().map(Entry::id).collect(toSet());
        boolean allMet = tieBreak == TieBreak.HEAD_TO_HEAD
                && ids.stream()
                        .allMatch(id -> among(tallies.apply(id).results(), id, ids)
                                        .map(result -> result.opponentOf(id))
                                        .distinct()
                                        .count()
                                == ids.size() - 1);
        Map<Integer, Integer> sums = new HashMap<>();
        for (Entry entry : group) {
            List<Integer> terms = terms(tieBreak, entry.id(), ids, allMet);
            figuresOf(entry).put(tieBreak, terms);
            sums.put(entry.id(), terms.stream().mapToInt(Integer::intValue).sum());
        }
        return Ties.split(group, comparingInt(entry -> -sums.getOrDefault(entry.id(), 0)));
    }

    private List<Integer> terms(TieBreak tieBreak, int entry, Set<Integer> tied, boolean allMet) {
        List<Result> results = tallies.apply(entry).results();
        return switch (tieBreak) {
            case HEAD_TO_HEAD ->
                allMet
                        ? among(results, entry, tied)
                                .map(result -> result.winner() == entry ? 1 : 0)
                                .toList()
                        : List.of();
            case BUCHHOLZ -> strengths(entry, results).toList();
            case BUCHHOLZ_CUT -> strengths(entry, results).sorted().skip(1).toList();
            case SONNEBORN_BERGER ->
                strengths(
                                entry,
                                results.stream()
                                        .filter(result -> result.winner() == entry)
                                        .toList())
                        .toList();
            case PLAY_OFF ->
                among(playOffs, entry, tied)
                        .map(result -> result.winner() == entry ? 0 : -1)
                        .toList();
        };
    }

    /** In a Swiss, a bye or a forfeit says nothing of an opponent, so it counts as one with the player's own points. */
    private Stream<Integer> strengths(int entry, List<Result> results) {
        Tally own = tallies.apply(entry);

        return Stream.concat(
                results.stream()
                        .map(result -> swiss && result.kind() != Result.Kind.PLAYED
                                ? own.points()
                                : tallies.apply(result.opponentOf(entry)).points()),
                Collections.nCopies(own.byes(), own.points()).stream());
    }

    private static Stream<Result> among(List<Result> results, int entry, Set<Integer> tied) {
        return results.stream()
                .filter(result ->
                        (result.a() == entry || result.b() == entry) && tied.contains(result.opponentOf(entry)));
    }
}
