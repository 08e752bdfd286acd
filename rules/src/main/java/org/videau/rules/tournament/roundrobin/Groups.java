package org.videau.rules.tournament.roundrobin;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.DrawRules;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;

/** Deals the field into groups, and schedules each by the circle method. */
public final class Groups {
    private Groups() {}

    public static Tournament draw(Tournament tournament, Stage.RoundRobin format) {
        List<List<Feed>> circles = deal(tournament, format.groups()).stream()
                .map(group -> circle(group, tournament.settings().isForTeams()))
                .toList();
        int longest = circles.stream().mapToInt(List::size).max().orElseThrow() - 1;
        Wiring wiring = new Wiring(tournament.fixtures());
        for (int round = 0; round < (format.returnMatches() ? 2 : 1) * longest; round++) {
            for (int group = 0; group < circles.size(); group++) {
                if (round % longest < circles.get(group).size() - 1) {
                    addRound(
                            wiring,
                            new Round(Flight.GROUP, round + 1),
                            group + 1,
                            circles.get(group),
                            round % longest,
                            tournament.settings().isForTeams()
                                    ? takingTurnsAtHome(round % longest, round >= longest)
                                    : seat -> false);
                }
            }
        }
        return tournament.withFixtures(wiring.fixtures());
    }

    /** The newcomer meets each member of the smallest group, in rounds after the last. Empty if every group is full. */
    public static Optional<Tournament> join(Tournament tournament, Stage.RoundRobin format, int newcomer) {
        IntFunction<Tally> tallies = Tally.of(tournament);
        Map<Integer, List<Integer>> groups = tournament.entries().stream()
                .map(Entry::id)
                .filter(entry -> entry != newcomer)
                .collect(Collectors.groupingBy(
                        entry -> tallies.apply(entry).group(), TreeMap::new, Collectors.toList()));
        Map.Entry<Integer, List<Integer>> smallest = Collections.min(
                groups.entrySet(), comparing(group -> group.getValue().size()));
        List<Integer> members = smallest.getValue();
        if (members.size() >= Stage.RoundRobin.MAX_GROUP_SIZE) {
            return Optional.empty();
        }
        Wiring wiring = new Wiring(tournament.fixtures());
        int round = tournament.rounds(Flight.GROUP);
        for (int leg = 0; leg < (format.returnMatches() ? 2 : 1); leg++) {
            for (int place = 0; place < members.size(); place++) {
                List<Feed> sides = List.of(Feed.entry(members.get(place)), Feed.entry(newcomer));
                int home = (place + leg) % 2;
                wiring.add(new Round(Flight.GROUP, ++round), smallest.getKey(), sides.get(home), sides.get(1 - home));
            }
        }
        return Optional.of(tournament.withFixtures(wiring.fixtures()));
    }

    /** One player from each rank of seeds to each group, snaking, and to the group with fewest clubmates if asked. */
    private static List<List<Entry>> deal(Tournament tournament, int count) {
        DrawRules rules = tournament.settings().draw();
        List<Entry> order = rules.order(tournament.entries(), tournament.lot());
        if (rules.clubsApart() && rules.seeding() == DrawRules.Seeding.RANDOM) {
            order.sort(comparing(entry -> Names.fold(entry.club())));
        }
        List<List<Entry>> groups =
                Stream.<List<Entry>>generate(ArrayList::new).limit(count).toList();
        List<Integer> free = new ArrayList<>();
        for (int index = 0; index < order.size(); index++) {
            if (free.isEmpty()) {
                boolean forwards = index / count % 2 == 0;
                IntStream.range(0, count).forEach(group -> free.add(forwards ? group : count - 1 - group));
            }
            Entry entry = order.get(index);
            Integer chosen = rules.clubsApart()
                    ? Collections.min(
                            free,
                            comparing(group -> groups.get(group).stream()
                                    .filter(entry::sharesClubWith)
                                    .count()))
                    : free.get(0);
            free.remove(chosen);
            groups.get(chosen).add(entry);
        }
        return groups;
    }

    /** Teams rest against the seat that never moves, so that they still take turns at home. */
    private static List<Feed> circle(List<Entry> group, boolean teams) {
        List<Feed> seats = new ArrayList<>(
                group.stream().map(entry -> Feed.entry(entry.id())).toList());
        if (seats.size() % 2 == 1) {
            seats.add(teams ? 0 : seats.size(), Feed.NOBODY);
        }
        return seats;
    }

    /** Everyone but the first moves on by a seat each round, so they change sides if the seats alternate. */
    private static IntPredicate takingTurnsAtHome(int turn, boolean returnMatch) {
        return seat -> ((seat == 0 ? turn + 1 : seat) % 2 == 0) != returnMatch;
    }

    private static void addRound(
            Wiring wiring, Round round, int group, List<Feed> circle, int turn, IntPredicate away) {
        List<Feed> seats = new ArrayList<>(circle);
        Collections.rotate(seats.subList(1, seats.size()), turn);
        for (int seat = 0; seat < seats.size() / 2; seat++) {
            Feed a = seats.get(seat);
            Feed b = seats.get(seats.size() - 1 - seat);
            boolean swapped = a.equals(Feed.NOBODY) || (away.test(seat) && !b.equals(Feed.NOBODY));
            wiring.add(round, group, swapped ? b : a, swapped ? a : b);
        }
    }
}
