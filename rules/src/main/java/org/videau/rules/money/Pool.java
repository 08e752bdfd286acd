package org.videau.rules.money;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.FlightPlaces;
import org.videau.rules.tournament.standings.Standings;

/**
 * A fund, what feeds it and how it is shared.
 *
 * @param added by the club or a sponsor, in cents
 * @param subscribers of a side pool; empty for a pool that everyone is in
 * @param formerPartners the entry of each person who was replaced in it after the draw, and whose stake stays on it
 * @param coin the smallest amount that the currency has, in cents: 100 for the yen
 */
public record Pool(
        Fees fees,
        long added,
        PrizeScale scale,
        Optional<Set<Long>> subscribers,
        Map<Long, Integer> formerPartners,
        long coin) {
    public static Pool of(Fees fees, long added, PrizeScale scale, Optional<Set<Long>> subscribers) {
        return new Pool(fees, added, scale, subscribers, Map.of(), 1);
    }

    /** What a person pays. Leaving after the draw takes nothing back. */
    public record Charge(long entry, int rebuys, long forRebuys) {
        long total() {
            return entry + forRebuys;
        }
    }

    /** By person. */
    public Map<Long, Charge> charges(Tournament tournament) {
        Set<Integer> played = tournament.pairings().stream()
                .filter(pairing -> pairing.result()
                        .filter(result -> result.kind() != Result.Kind.WITHDRAWAL)
                        .isPresent())
                .flatMap(pairing -> pairing.entries().stream())
                .collect(toSet());
        // A second entry that left without a match, as a duplicate does, is no re-buy.
        Map<Long, Integer> lives = new LinkedHashMap<>();
        for (Entry entry : tournament.entries()) {
            membersOf(entry)
                    .forEach(person ->
                            lives.merge(person, entry.isActive() || played.contains(entry.id()) ? 1 : 0, Integer::sum));
        }
        Map<Long, Charge> charges = new LinkedHashMap<>();
        lives.forEach((person, count) -> {
            int rebuys = Math.max(0, count - 1);
            charges.put(person, new Charge(fees.entry(), rebuys, rebuys * fees.rebuy()));
        });
        return charges;
    }

    /** An odd coin stays in the fund. */
    public long clubShare(Tournament tournament) {
        return takings(tournament) * fees.clubPercent() / 100 / coin * coin;
    }

    public long fund(Tournament tournament) {
        return takings(tournament) - clubShare(tournament) + added;
    }

    /**
     * They add up to the fund, unless nobody is in the pool. There are none before the end, or if no match was played.
     * Tied entries split the places that they cover, and the shares of places that nobody fills go to the others in
     * proportion.
     */
    public List<Prize> prizes(Tournament tournament) {
        if (!Rounds.isFinished(tournament) || !tournament.hasAMatchPlayed()) {
            return List.of();
        }
        List<Prize> winners = new ArrayList<>();
        List<Shares.Tie> ties = new ArrayList<>();
        scale.byFlight().forEach((flight, percentages) -> {
            int above = 0;
            for (List<Entry> tied : placesIn(tournament, flight)) {
                long weight = percentages.stream()
                        .skip(above)
                        .limit(tied.size())
                        .mapToLong(share -> share.movePointRight(2).longValueExact())
                        .sum();
                boolean leftInABracket = above == 0 && subscribers.isEmpty() && tournament.rounds(flight) > 0;
                int place = leftInABracket ? Standings.placeOfTheLastLeft(tied.size()) : above + 1;
                for (Entry entry : weight == 0 ? List.<Entry>of() : tied) {
                    winners.add(new Prize(flight, place, entry, 0));
                }
                if (weight > 0) {
                    ties.add(new Shares.Tie(tied.size(), weight));
                }
                above += tied.size();
            }
        });
        List<Long> amounts = inCoins(fund(tournament), ties, scale.step());
        return IntStream.range(0, winners.size())
                .filter(index -> amounts.get(index) > 0)
                .mapToObj(index -> new Prize(
                        winners.get(index).flight(),
                        winners.get(index).place(),
                        winners.get(index).entry(),
                        amounts.get(index)))
                .toList();
    }

    /** By person. Partners split a prize, and an odd coin goes to the first named. */
    public Map<Long, Long> winnings(Prize prize) {
        List<Long> members = membersOf(prize.entry());
        List<Long> parts = inCoins(prize.cents(), List.of(new Shares.Tie(members.size(), 1)), 1);
        return IntStream.range(0, members.size())
                .boxed()
                .collect(toMap(members::get, parts::get, Long::sum, LinkedHashMap::new));
    }

    /** People stand once in a flight, with their best entry. */
    private List<List<Entry>> placesIn(Tournament tournament, Flight flight) {
        Set<Long> seen = new HashSet<>();
        return (scale.isByFlight() ? FlightPlaces.of(tournament, flight) : FlightPlaces.overall(tournament))
                .stream()
                        .map(tied -> tied.stream()
                                .filter(entry -> seen.addAll(membersOf(entry)))
                                .toList())
                        .toList();
    }

    private List<Long> membersOf(Entry entry) {
        Stream<Long> former = formerPartners.keySet().stream()
                .filter(person -> Objects.equals(formerPartners.get(person), entry.id()))
                .sorted();
        return subscribers
                .map(some -> Stream.concat(entry.members().stream(), former)
                        .filter(some::contains)
                        .toList())
                .orElseGet(entry::members);
    }

    /** Less than a coin is only left by amounts that were set in another currency. It goes to the first. */
    private List<Long> inCoins(long cents, List<Shares.Tie> ties, long step) {
        List<Long> coins = Shares.of(cents / coin, ties, Math.max(1, step / coin));
        return IntStream.range(0, coins.size())
                .mapToObj(index -> coins.get(index) * coin + (index == 0 ? cents % coin : 0))
                .toList();
    }

    private long takings(Tournament tournament) {
        return charges(tournament).values().stream().mapToLong(Charge::total).sum();
    }
}
