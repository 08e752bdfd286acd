package org.videau.rules.tournament.stage;

import static java.util.Comparator.comparingInt;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.videau.rules.RefusedException;
import org.videau.rules.tournament.DrawRules;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.Wiring;

/** Pairs one round. In order: no rematch, a fair bye, equal scores, clubs apart, then top half against bottom half. */
final class SwissPairing {
    /** A complete graph is far too slow for a large field, and players far apart in the standings seldom need to meet. */
    private static final int NEIGHBOURS = 32;

    /** Tried first: in most rounds it already holds a pairing that no wider graph could better. */
    private static final int CLOSE_NEIGHBOURS = 4;

    private final Tournament tournament;
    private final SwissSystem system;
    private final int round;
    private final IntFunction<Tally> tallies;
    private final List<Entry> players;
    private final boolean seeded;

    private SwissPairing(Tournament tournament, SwissSystem system) {
        DrawRules rules = tournament.settings().draw();
        this.tournament = tournament;
        this.system = system;
        this.round = tournament.rounds(Flight.SWISS) + 1;
        this.tallies = Tally.of(tournament);
        this.seeded = round == 1 && rules.seeding() != DrawRules.Seeding.RANDOM;
        List<Entry> present = system.stillIn(tournament).stream()
                .filter(entry -> !entry.excusedRounds().contains(round))
                .toList();
        List<Entry> order = seeded
                ? folded(rules.order(present, tournament.lot()))
                : tournament.lot().shuffled(present);
        this.players =
                order.stream().sorted(comparingInt(entry -> -score(entry))).toList();
    }

    /** The tournament with its next round. */
    static Tournament pair(Tournament tournament, SwissSystem system) {
        return new SwissPairing(tournament, system).pair();
    }

    /** Puts each seed of the top half beside its opponent in the bottom half. An odd one out, the last seed, comes last. */
    private static List<Entry> folded(List<Entry> seeds) {
        int half = seeds.size() / 2;
        return IntStream.range(0, seeds.size())
                .mapToObj(index -> seeds.get(index >= 2 * half ? index : index / 2 + index % 2 * half))
                .toList();
    }

    private Tournament pair() {
        if (players.size() < (system.givesALoneBye(tournament) ? 1 : 2)) {
            throw new RefusedException("swiss.nobodyToPair", round);
        }
        int[] partners = match(CLOSE_NEIGHBOURS);
        if (!isIdeal(partners)) {
            partners = match(NEIGHBOURS);
            for (int reach = NEIGHBOURS; reach < players.size() && hasRematch(partners); reach *= 2) {
                partners = match(2 * reach);
            }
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

        Matching matching = new Matching(count + count % 2);
        for (int first = 0; first < count; first++) {
            Entry a = players.get(first);
            for (int second = first + 1; second < Math.min(count, first + reach + 1); second++) {

                matching.allow(
                        first,
                        second,
                        one(haveMet(first, second)),
                        0,
                        0,
                        squaredGap(first, second),
                        one(isClubClash(first, second)),
                        one(seeded && second != (first ^ 1)));
            }
            if (count % 2 == 1) {
                matching.allow(
                        first, count, 0, freeWins(a), score(a) - lowest, 0, 0, one(seeded && first != count - 1));
            }
        }
        return matching.partners();
    }

    /** No rematch, the fairest bye there is, scores as close as pairing down the standings would give, and no other cost. */
    private boolean isIdeal(int[] partners) {
        int count = players.size();
        Comparator<Entry> byeOrder = comparingInt(this::freeWins).thenComparingInt(this::score);
        if (hasRematch(partners)
                || (count % 2 == 1
                        && byeOrder.compare(players.get(partners[count]), Collections.min(players, byeOrder)) > 0)) {
            return false;
        }
        int[] paired = IntStream.range(0, count)
                .filter(index -> partners[index] < count)
                .toArray();
        int excess = 0;
        for (int place = 0; place < paired.length; place++) {
            int player = paired[place];
            if (isClubClash(player, partners[player]) || (seeded && partners[player] != (player ^ 1))) {
                return false;
            }
            excess += squaredGap(player, partners[player]) - squaredGap(player, paired[place ^ 1]);
        }
        return excess == 0;
    }

    private int squaredGap(int first, int second) {
        int gap = score(players.get(first)) - score(players.get(second));
        return gap * gap;
    }

    private boolean isClubClash(int first, int second) {
        return tournament.settings().draw().clubsApart() && players.get(first).sharesClubWith(players.get(second));
    }

    /** A win by forfeit was as free as a bye. */
    private int freeWins(Entry entry) {
        Tally tally = tallies.apply(entry.id());
        int free = tally.byes();
        for (Result result : tally.results()) {
            free += result.winner() == entry.id() && result.kind() != Result.Kind.PLAYED ? 1 : 0;
        }
        return free;
    }

    private int score(Entry entry) {
        return system.score(tallies.apply(entry.id()));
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
