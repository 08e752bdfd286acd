package org.videau.rules.money;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standings;

/**
 * A fund, what feeds it and how it is shared.
 *
 * @param added by the club or a sponsor, in cents
 * @param subscribers of a side pool; empty for a pool that everyone is in
 * @param flight the one that a side pool belongs to; empty for a pool of the whole event
 * @param formerPartners the entry of each person who was replaced in it after the draw, and whose stake stays on it
 * @param coin the smallest amount that the currency has, in cents: 100 for the yen
 */
public record Pool(
        Fees fees,
        long added,
        PrizeScale scale,
        Optional<Set<Long>> subscribers,
        Optional<Flight> flight,
        Map<Long, Integer> formerPartners,
        long coin) {
    public Pool {
        flight.ifPresent(scale::requireFitFor);
    }

    public static Pool of(Fees fees, long added, PrizeScale scale, Optional<Set<Long>> subscribers) {
        return new Pool(fees, added, scale, subscribers, Optional.empty(), Map.of(), 1);
    }

    /** The same side pool, for that flight alone. */
    public Pool in(Flight only) {
        return new Pool(fees, added, scale, subscribers, Optional.of(only), formerPartners, coin);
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
        for (Entry entry : entriesIn(tournament)) {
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

    /** The {@linkplain #places places} that can be paid. At the end they add up to the fund, unless nobody is in the pool. */
    public List<Prize> prizes(Tournament tournament) {
        return places(tournament).stream()
                .flatMap(place -> place.prize().stream())
                .toList();
    }

    /**
     * What each place is worth, from the draw on. Tied entries split the places that they cover, and the shares of places that
     * nobody fills go to the others in proportion. A place has its winner once no result can change who that is, or the amount.
     * A latecomer, a re-buy, an absence or a correction still can. Nobody wins an event in which no match was played.
     */
    public List<Place> places(Tournament tournament) {
        if (!tournament.isDrawn() || (Rounds.isFinished(tournament) && !tournament.hasAMatchPlayed())) {
            return List.of();
        }
        List<Ladder> ladders = new ArrayList<>();
        boolean mayBeJoined = false;
        Set<Entry> entries = new HashSet<>(entriesIn(tournament));
        Function<Entry, List<Long>> stakes = entry -> entries.contains(entry) ? membersOf(entry) : List.of();
        Map<Flight, List<BigDecimal>> shares =
                flight.map(only -> Map.of(only, scale.places())).orElseGet(scale::byFlight);
        if (tournament.rounds(Flight.MAIN) == 0 && !Rounds.isFinished(tournament)) {
            long entrants = entries.stream()
                    .map(stakes)
                    .filter(people -> !people.isEmpty())
                    .distinct()
                    .count();
            shares.forEach((paid, percentages) -> ladders.add(Ladder.unknown(paid, percentages, entrants)));
        } else {
            Tournament end = Outlook.playedOut(tournament);
            for (Map.Entry<Flight, List<BigDecimal>> paid : shares.entrySet()) {
                Outlook outlook =
                        new Outlook(tournament, end, scale.isByFlight() ? Optional.of(paid.getKey()) : flight);
                ladders.add(Ladder.of(paid.getKey(), paid.getValue(), outlook, tournament.entries(), stakes));
                mayBeJoined |= flight.isPresent()
                        && tournament.entries().stream()
                                .anyMatch(entry -> outlook.of(entry).mayStillArrive());
            }
        }
        // Rounding ties as ties makes each amount depend on all of them. A flight's pool is rounded by place, and need
        // not wait.
        boolean roundsTies = flight.isEmpty() && ladders.stream().allMatch(Ladder::steady);
        boolean payable = tournament.hasAMatchPlayed() && (flight.isPresent() ? !mayBeJoined : roundsTies);
        long fund = fund(tournament);
        return placesOf(tournament, ladders, roundsTies ? byTie(fund, ladders) : byPlace(fund, ladders), payable);
    }

    /** By person. Partners split a prize, and an odd coin goes to the first named. */
    public Map<Long, Long> winnings(Prize prize) {
        List<Long> members = membersOf(prize.entry());
        List<Long> parts = inCoins(prize.cents(), List.of(new Shares.Tie(members.size(), 1)), 1);
        return IntStream.range(0, members.size())
                .boxed()
                .collect(toMap(members::get, parts::get, Long::sum, LinkedHashMap::new));
    }

    private List<Place> placesOf(Tournament tournament, List<Ladder> ladders, List<Long> amounts, boolean payable) {
        List<Place> places = new ArrayList<>();
        for (Ladder ladder : ladders) {
            for (Ladder.Rung rung : ladder.rungs()) {
                List<Long> parts = amounts.subList(places.size(), places.size() + rung.size());
                // Who gets an odd coin depends on who else is in the tie.
                boolean named = payable
                        && (rung.known().size() == rung.size()
                                || Set.copyOf(parts).size() == 1);
                boolean leftInABracket =
                        rung.above() == 0 && subscribers.isEmpty() && tournament.rounds(ladder.flight()) > 0;
                int number = leftInABracket ? Standings.placeOfTheLastLeft(rung.size()) : rung.above() + 1;
                Iterator<Entry> winners = (named ? rung.known() : List.<Entry>of()).iterator();
                parts.forEach(cents -> places.add(new Place(
                        ladder.flight(),
                        number,
                        winners.hasNext() ? Optional.of(winners.next()) : Optional.empty(),
                        cents)));
            }
        }
        return places.stream().filter(place -> place.cents() > 0).toList();
    }

    private List<Long> byTie(long fund, List<Ladder> ladders) {
        return inCoins(
                fund,
                ladders.stream()
                        .flatMap(ladder ->
                                ladder.rungs().stream().map(rung -> new Shares.Tie(rung.size(), ladder.weight(rung))))
                        .toList(),
                scale.step());
    }

    /** Each place has its round amount, and a tie splits those that it covers. */
    private List<Long> byPlace(long fund, List<Ladder> ladders) {
        Iterator<Long> worth = inCoins(
                        fund,
                        ladders.stream()
                                .flatMap(ladder -> ladder.placeByPlace().stream())
                                .toList(),
                        scale.step())
                .iterator();
        List<Long> amounts = new ArrayList<>();
        for (Ladder ladder : ladders) {
            for (Ladder.Rung rung : ladder.rungs()) {
                long covered = Stream.generate(worth::next)
                        .limit(Math.min(rung.size(), ladder.percentages().size() - rung.above()))
                        .mapToLong(Long::longValue)
                        .sum();
                amounts.addAll(inCoins(covered, List.of(new Shares.Tie(rung.size(), 1)), 1));
            }
        }
        return amounts;
    }

    /** A flight's pool is for those who have reached it, unless they left without playing there, or it ended with no winner. */
    private List<Entry> entriesIn(Tournament tournament) {
        if (flight.isEmpty()
                || (flight.get() == Flight.MAIN && !tournament.settings().hasCut())) {
            return tournament.entries();
        }
        List<Pairing> matches = tournament.pairings(flight.get());
        if (matches.stream()
                .allMatch(match -> match.isSettled()
                        && match.result()
                                .filter(result -> result.winner() != Result.NOBODY)
                                .isEmpty())) {
            return List.of();
        }
        return matches.stream()
                .flatMap(match -> match.entries().stream()
                        .filter(entry -> tournament.entry(entry).isActive()
                                || match.result()
                                        .filter(result ->
                                                result.kind() != Result.Kind.WITHDRAWAL || result.winner() == entry)
                                        .isPresent()))
                .distinct()
                .sorted()
                .map(tournament::entry)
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
