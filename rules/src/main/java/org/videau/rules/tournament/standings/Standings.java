package org.videau.rules.tournament.standings;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.TieBreak;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.stage.StageRules;

/** The standings of a tournament, final or so far. */
public final class Standings {
    /** Groups differ in size, so a place alone says little. */
    private Standings() {}

    /** Every entry, best first. A bracket under way gives each the place that they are sure of. First come those who reached the bracket, then the others by their record before it. */
    public static List<Standing> of(Tournament tournament) {
        List<Standing> qualifying =
                qualifying(tournament).stream().flatMap(List::stream).toList();
        if (tournament.rounds(Flight.MAIN) == 0) {
            return qualifying.stream().sorted(comparingInt(Standing::rank)).toList();
        }
        Map<Integer, Standing> earlier =
                qualifying.stream().collect(toMap(standing -> standing.entry().id(), standing -> standing));
        BracketRecords records = new BracketRecords(tournament);
        StageRules bracket = StageRules.of(tournament.settings().bracket().orElseThrow());
        Map<Boolean, List<Entry>> inBracket =
                tournament.entries().stream().collect(Collectors.partitioningBy(records::includes));
        List<List<Entry>> order =
                new ArrayList<>(Ties.split(inBracket.getOrDefault(true, List.of()), bracket.rank(tournament)));
        order.addAll(Ties.split(
                inBracket.getOrDefault(false, List.of()),
                comparing(
                        entry -> requireNonNull(earlier.get(entry.id())),
                        tournament.rounds(Flight.GROUP) > 0
                                ? acrossGroups(Tally.of(tournament))
                                : comparingInt(Standing::rank))));
        Map<Integer, Integer> sure = tournament.ready().isEmpty() ? Map.of() : bracket.surePlaces(tournament);
        List<Entry> leaders = order.get(0);
        boolean decided = tournament.pairings().stream()
                .noneMatch(pairing ->
                        !pairing.isSettled() && leaders.stream().anyMatch(entry -> pairing.involves(entry.id())));
        int best = decided ? placeOfTheLastLeft(leaders.size()) : 1;
        return ranked(order, (rank, entry) -> {
            Standing before = earlier.getOrDefault(entry.id(), new Standing(rank, entry, 0, 0, 0, 0, Map.of()));
            return new Standing(
                    Math.max(best, sure.getOrDefault(entry.id(), rank)),
                    entry,
                    before.group(),
                    before.wins() + records.wins(entry),
                    before.losses() + records.losses(entry),
                    before.points(),
                    Map.of());
        });
    }

    /** Several are left at the end of a bracket only by forfeiting together. None has won, so they are second. */
    public static int placeOfTheLastLeft(int entries) {
        return Math.min(entries, 2);
    }

    /** As {@link #of}, where someone who bought in again stands once: at their better place, with both entries' matches. */
    public static List<Standing> oncePerPerson(Tournament tournament) {
        Map<Long, Standing> best = new LinkedHashMap<>();
        List<Integer> ranksGivenUp = new ArrayList<>();
        for (Standing line : of(tournament)) {
            best.merge(line.entry().person(), line, (better, worse) -> {
                ranksGivenUp.add(worse.rank());
                return better.with(better.rank(), better.wins() + worse.wins(), better.losses() + worse.losses());
            });
        }
        return best.values().stream()
                .map(line -> line.with(
                        line.rank()
                                - (int) ranksGivenUp.stream()
                                        .filter(rank -> rank < line.rank())
                                        .count(),
                        line.wins(),
                        line.losses()))
                .toList();
    }

    /** The table of each group, or the one table of a Swiss. Empty before the draw and for a plain bracket. */
    public static List<List<Standing>> qualifying(Tournament tournament) {
        StageRules rules = StageRules.of(tournament);
        if (!tournament.isDrawn() || !rules.hasTable()) {
            return List.of();
        }
        IntFunction<Tally> tallies = Tally.of(tournament);
        TieBreaker tieBreaker = new TieBreaker(tournament, tallies);
        Comparator<Entry> byScore = rules.rank(tournament);
        return tournament.entries().stream()
                .collect(groupingBy(entry -> tallies.apply(entry.id()).group(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(group -> Ties.split(group, byScore).stream()
                        .flatMap(tied -> tieBreaker.separate(tied).stream())
                        .flatMap(tied -> Ties.split(
                                tied,
                                comparing(entry -> leftBeforeTheEnd(tournament, entry, tallies.apply(entry.id()))))
                                .stream())
                        .toList())
                .map(order -> ranked(order, (rank, entry) -> {
                    Tally tally = tallies.apply(entry.id());
                    return new Standing(
                            rank,
                            entry,
                            tally.group(),
                            tally.wins(),
                            tally.losses(),
                            tally.points(),
                            tieBreaker.figuresOf(entry));
                }))
                .toList();
    }

    /** The tie-breaks in force: those chosen, and the play-off once there has been one. */
    public static List<TieBreak> tieBreaks(Tournament tournament) {
        Stream<TieBreak> playOff =
                tournament.rounds(Flight.PLAY_OFF) > 0 ? Stream.of(TieBreak.PLAY_OFF) : Stream.empty();
        return Stream.concat(tournament.settings().tieBreaks().stream(), playOff)
                .distinct()
                .toList();
    }

    /** Going home once the table is complete, or once eliminated, costs no place. */
    private static boolean leftBeforeTheEnd(Tournament tournament, Entry entry, Tally tally) {
        StageRules rules = StageRules.of(tournament);
        return !entry.isActive()
                && !rules.isKnockedOut(tournament, entry.id())
                && (rules.hasRoundsLeft(tournament)
                        || tally.lastRound() < tournament.rounds(Flight.SWISS)
                        || tally.results().stream()
                                .anyMatch(result ->
                                        result.kind() == Result.Kind.WITHDRAWAL && result.winner() != entry.id()));
    }

    private static List<Standing> ranked(List<List<Entry>> order, BiFunction<Integer, Entry, Standing> line) {
        List<Standing> standings = new ArrayList<>();
        for (List<Entry> tied : order) {
            int rank = standings.size() + 1;
            tied.forEach(entry -> standings.add(line.apply(rank, entry)));
        }
        return standings;
    }

    /** Groups may differ in size, so it is by the share of matches won. A draw is half a win. */
    private static Comparator<Standing> acrossGroups(IntFunction<Tally> tallies) {
        return comparing((Standing line) -> line.entry().status() == Entry.Status.ANNULLED)
                .thenComparingDouble(line -> {
                    int draws = tallies.apply(line.entry().id()).draws();
                    return -(line.wins() + draws / 2.0) / Math.max(1, line.wins() + draws + line.losses());
                })
                .thenComparingInt(Standing::rank);
    }
}
