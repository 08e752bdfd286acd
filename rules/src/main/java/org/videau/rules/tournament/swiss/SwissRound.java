package org.videau.rules.tournament.swiss;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.DrawRules;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;

/** Pairs one round. In order: no rematch, a fair bye, equal scores, clubs apart, then top half against bottom half. */
public final class SwissRound {
    /** A complete graph is far too slow for a large field, and players far apart in the standings seldom need to meet. */
    private static final int NEIGHBOURS = 32;

    private final Tournament tournament;
    private final int round;
    private final IntFunction<Tally> tallies;
    private final List<Entry> players;
    private final boolean seeded;

    private SwissRound(Tournament tournament) {
        DrawRules rules = tournament.settings().draw();
        this.tournament = tournament;
        this.round = tournament.rounds(Flight.SWISS) + 1;
        this.tallies = Tally.of(tournament);
        this.seeded = round == 1 && rules.seeding() != DrawRules.Seeding.RANDOM;
        List<Entry> present = stillIn(tournament).stream()
                .filter(entry -> !entry.excusedRounds().contains(round))
                .toList();
        List<Entry> order = seeded
                ? folded(rules.order(present, tournament.lot()))
                : tournament.lot().shuffled(present);
        this.players =
                order.stream().sorted(comparingInt(entry -> -score(entry))).toList();
    }

    /** The tournament with its next round. */
    public static Tournament pair(Tournament tournament) {
        return new SwissRound(tournament).pair();
    }

    /** Those who have neither left nor lost their last life. */
    public static List<Entry> stillIn(Tournament tournament) {
        if (!(tournament.settings().firstStage() instanceof Stage.SwissLives format)) {
            return tournament.activeEntries();
        }
        IntFunction<Tally> tallies = Tally.of(tournament);
        return tournament.activeEntries().stream()
                .filter(entry -> tallies.apply(entry.id()).losses() < format.lives())
                .toList();
    }

    /** Puts each seed of the top half beside its opponent in the bottom half. An odd one out, the last seed, comes last. */
    private static List<Entry> folded(List<Entry> seeds) {
        int half = seeds.size() / 2;
        return IntStream.range(0, seeds.size())
                .mapToObj(index -> seeds.get(index >= 2 * half ? index : index / 2 + index % 2 * half))
                .toList();
    }

    private Tournament pair() {
        if (players.size() < 2) {
            throw new RefusedException("swiss.nobodyToPair", round);
        }
        int reach = NEIGHBOURS;
        int[] partners = match(reach);
        while (reach < players.size() && hasRematch(partners)) {
            reach *= 2;
            partners = match(reach);
        }
        Wiring wiring = new Wiring(tournament.fixtures());
        Round next = new Round(Flight.SWISS, round);
        for (int index = 0; index < players.size(); index++) {
            if (index < partners[index] && partners[index] < players.size()) {
                wiring.add(next, 0, feed(index), feed(partners[index]));
            }
        }
        if (partners.length > players.size()) {
            wiring.add(next, 0, feed(partners[players.size()]), Feed.NOBODY);
        }
        return tournament.withFixtures(wiring.fixtures());
    }

    /** In an odd field the bye is one more vertex, so that it is chosen together with the pairs. */
    private int[] match(int reach) {
        int count = players.size();
        int lowest = score(players.get(count - 1));
        boolean clubsApart = tournament.settings().draw().clubsApart();
        Matching matching = new Matching(count + count % 2);
        for (int first = 0; first < count; first++) {
            Entry a = players.get(first);
            for (int second = first + 1; second < Math.min(count, first + reach + 1); second++) {
                Entry b = players.get(second);
                int gap = score(a) - score(b);
                matching.allow(
                        first,
                        second,
                        one(haveMet(first, second)),
                        0,
                        0,
                        gap * gap,
                        one(clubsApart && a.sharesClubWith(b)),
                        one(seeded && second != (first ^ 1)));
            }
            if (count % 2 == 1) {
                matching.allow(
                        first,
                        count,
                        0,
                        tallies.apply(a.id()).byes(),
                        score(a) - lowest,
                        0,
                        0,
                        one(seeded && first != count - 1));
            }
        }
        return matching.partners();
    }

    private int score(Entry entry) {
        Tally tally = tallies.apply(entry.id());
        return tournament.settings().firstStage() instanceof Stage.SwissLives ? -tally.losses() : tally.points();
    }

    private boolean hasRematch(int[] partners) {
        return IntStream.range(0, players.size())
                .anyMatch(index -> partners[index] < players.size() && haveMet(index, partners[index]));
    }

    private boolean haveMet(int first, int second) {
        return tallies.apply(players.get(first).id()).hasMet(players.get(second).id());
    }

    private Feed feed(int index) {
        return Feed.entry(players.get(index).id());
    }

    private static int one(boolean applies) {
        return applies ? 1 : 0;
    }
}
