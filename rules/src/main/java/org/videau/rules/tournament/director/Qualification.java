package org.videau.rules.tournament.director;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.TieBreak;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;
import org.videau.rules.tournament.bracket.Brackets;
import org.videau.rules.tournament.bracket.Separation;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** The end of the groups or the Swiss: play-offs where a tie must be broken, then the cut. */
final class Qualification {
    private Qualification() {}

    /** A tie across a line, and how many places above the line it has to share. */
    record Tie(int group, List<Entry> players, int places) {}

    static List<Tie> playOffs(Tournament tournament) {
        Settings settings = tournament.settings();
        if (!(settings.hasCut()
                ? settings.cut().playOff() && !settings.cut().isByWins()
                : settings.tieBreaks().contains(TieBreak.PLAY_OFF))) {
            return List.of();
        }
        int line = settings.hasCut() ? settings.cut().qualifiers() : 1;
        List<Tie> ties = new ArrayList<>();
        for (List<Standing> table : present(tournament)) {
            if (table.size() > line
                    && table.get(line).rank() == table.get(line - 1).rank()) {
                int rank = table.get(line).rank();
                int above = (int) table.stream()
                        .filter(standing -> standing.rank() < rank)
                        .count();
                ties.add(new Tie(
                        table.get(0).group(),
                        table.stream()
                                .filter(standing -> standing.rank() == rank)
                                .map(Standing::entry)
                                .toList(),
                        line - above));
            }
        }
        return ties;
    }

    /** Each match puts one player out, so no more are played than there are players too many. */
    static Tournament playOff(Tournament tournament) {
        Wiring wiring = new Wiring(tournament.fixtures());
        Round round = new Round(Flight.PLAY_OFF, tournament.rounds(Flight.PLAY_OFF) + 1);
        SeededRandom lot = tournament.lot();
        for (Tie tie : playOffs(tournament)) {
            List<Entry> players = lot.shuffled(tie.players());
            for (int match = 0; match < Math.min(players.size() - tie.places(), players.size() / 2); match++) {
                wiring.add(
                        round,
                        tie.group(),
                        Feed.entry(players.get(2 * match).id()),
                        Feed.entry(players.get(2 * match + 1).id()));
            }
        }
        return tournament.withFixtures(wiring.fixtures());
    }

    /** Seeds are all the first places, then all the second places, and so on. Each group is spread over the bracket. */
    static Tournament cut(Tournament tournament) {
        Cut cut = tournament.settings().cut();
        SeededRandom lot = tournament.lot();
        List<List<Standing>> tables = present(tournament).stream()
                .map(table -> lot.shuffled(table).stream()
                        .sorted(comparingInt(Standing::rank))
                        .toList())
                .toList();
        IntFunction<Tally> tallies = Tally.of(tournament);
        Map<Flight, List<Entry>> seeds = new EnumMap<>(Flight.class);
        List<Integer> tiers = new ArrayList<>();
        for (int place = 0; place < tables.stream().mapToInt(List::size).max().orElse(0); place++) {
            int index = place;
            List<Standing> equals = lot.shuffled(tables.stream()
                    .filter(table -> table.size() > index)
                    .map(table -> table.get(index))
                    .toList());
            equals.sort(comparingInt(Standing::losses));
            for (Standing standing : equals) {
                // Group winners keep their order, since it decides who gets the byes.
                tiers.add(place == 0 ? -tiers.size() : place);
                cut.flightOf(place, tallies.apply(standing.entry().id()))
                        .ifPresent(flight -> seeds.computeIfAbsent(flight, none -> new ArrayList<>())
                                .add(standing.entry()));
            }
        }
        if (tables.size() > 1) {
            seeds.computeIfPresent(
                    Flight.MAIN,
                    (main, order) -> Separation.of(
                            order,
                            tiers::get,
                            entry -> String.valueOf(tallies.apply(entry.id()).group()),
                            lot));
        }
        return Brackets.draw(tournament, seeds, 0);
    }

    static Set<Integer> throughByLot(Tournament before, Tournament after) {
        Set<Integer> earlier = through(before);
        Set<Integer> now = through(after);
        if (!after.settings().hasCut() || earlier.containsAll(now)) {
            return Set.of();
        }
        Set<Integer> lucky = new HashSet<>();
        for (List<Standing> table : present(after)) {
            List<Standing> contenders = table.stream()
                    .filter(line -> !earlier.contains(line.entry().id()))
                    .toList();
            Set<Integer> ranksLeftOut = contenders.stream()
                    .filter(line -> !now.contains(line.entry().id()))
                    .map(Standing::rank)
                    .collect(toSet());
            contenders.stream()
                    .filter(line -> now.contains(line.entry().id()) && ranksLeftOut.contains(line.rank()))
                    .forEach(line -> lucky.add(line.entry().id()));
        }
        return lucky;
    }

    private static Set<Integer> through(Tournament tournament) {
        return tournament.pairings(Flight.MAIN).stream()
                .flatMap(pairing -> pairing.entries().stream())
                .collect(toSet());
    }

    static List<List<Standing>> present(Tournament tournament) {
        return Standings.qualifying(tournament).stream()
                .map(table -> table.stream()
                        .filter(standing -> standing.entry().isActive())
                        .toList())
                .toList();
    }
}
