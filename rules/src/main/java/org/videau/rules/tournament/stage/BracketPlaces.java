package org.videau.rules.tournament.stage;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Slot;
import org.videau.rules.tournament.Tournament;

/**
 * Ranks by how far each entry went: first the flight, then the round. Whoever leaves, or has still to play, is placed
 * as if they lost every match from here on. A guest is someone who dropped where not everyone from that round does, or past
 * the consolation: they keep the place that they had.
 */
final class BracketPlaces implements Comparator<Entry> {
    private static final Comparator<Finish> BEST_FIRST = comparing(
                    (Finish finish) -> finish.round().flight())
            .thenComparingInt(finish -> -finish.round().number())
            .thenComparing(finish -> !finish.won());
    private static final BinaryOperator<Finish> WORSE = BinaryOperator.maxBy(BEST_FIRST);

    private final Map<Integer, Pairing> nextForLoser = new HashMap<>();
    private final Map<Integer, Pairing> nextForWinner = new HashMap<>();

    /** How many players the draw sends to each fixture if nobody is absent. */
    private final Map<Integer, Long> expected = new HashMap<>();

    private final Map<Integer, Pairing> lastPairing = new HashMap<>();

    private final Map<Integer, Finish> worstFrom = new HashMap<>();
    private final Round semiFinals;
    private final boolean mayHaveGuests;

    private record Finish(Round round, boolean won) {}

    BracketPlaces(Tournament tournament) {
        semiFinals = new Round(Flight.MAIN, tournament.rounds(Flight.MAIN) - 1);
        mayHaveGuests = tournament.mayHaveGuests();
        Set<Integer> guests = new HashSet<>();
        for (Pairing pairing : tournament.pairings()) {
            if (pairing.flight().isBracket()) {
                follow(tournament, pairing, pairing.fixture().a(), pairing.a(), guests);
                follow(tournament, pairing, pairing.fixture().b(), pairing.b(), guests);
            }
        }
    }

    private void follow(Tournament tournament, Pairing pairing, Feed feed, Slot slot, Set<Integer> guests) {
        expected.merge(pairing.id(), bringsSomeone(feed) ? 1L : 0L, Long::sum);
        if (feed.kind() == Feed.Kind.WINNER) {
            nextForWinner.put(feed.source(), pairing);
        } else if (feed.isADrop()) {
            Pairing source = tournament.pairing(feed.source());
            boolean forAll = (pairing.flight() != Flight.LAST_CHANCE || source.flight() == Flight.CONSOLATION)
                    && (feed.kind() == Feed.Kind.LOSER || source.round().number() == 1);
            if (forAll) {
                nextForLoser.put(feed.source(), pairing);
            }
            if (!forAll || !slot.equals(source.loser())) {
                slot.occupant().ifPresent(guests::add);
            }
        }
        if (slot instanceof Slot.Filled filled && !guests.contains(filled.entry())) {
            lastPairing.put(filled.entry(), pairing);
        }
    }

    @Override
    public int compare(Entry one, Entry other) {
        return BEST_FIRST.compare(finish(one.id()), finish(other.id()));
    }

    /** Each entry's rank if all that is left goes as badly as it can, and everyone else plays on. */
    static Map<Integer, Integer> atWorst(Tournament tournament) {
        BracketPlaces now = new BracketPlaces(tournament);
        // Whoever wins, the same number finish in each round, and an absence only leaves a place empty.
        BracketPlaces end = new BracketPlaces(playedOut(tournament));
        List<Finish> finishes = end.lastPairing.keySet().stream()
                .map(end::finish)
                .sorted(BEST_FIRST)
                .toList();
        Map<Finish, Integer> ranks = new HashMap<>();
        return now.lastPairing.keySet().stream()
                .collect(toMap(entry -> entry, entry -> now.sureRank(entry, finishes, ranks)));
    }

    private int sureRank(int entry, List<Finish> finishes, Map<Finish, Integer> known) {
        Finish own = worstFinish(entry);
        return mayHaveGuests && own.round().flight().compareTo(Flight.CONSOLATION) >= 0
                ? known.computeIfAbsent(own, this::thoseWhoMayPass) + (mayPass(entry, own) ? 0 : 1)
                : known.computeIfAbsent(own, any -> rankAmong(finishes, own));
    }

    private static int rankAmong(List<Finish> finishes, Finish own) {
        return Math.min(
                finishes.size(),
                1
                        + (int) finishes.stream()
                                .takeWhile(other -> BEST_FIRST.compare(other, own) < 0)
                                .count());
    }

    /** Among guests, how many finish in a round depends on who wins. So whoever still plays there may come first. */
    private int thoseWhoMayPass(Finish own) {
        return (int) lastPairing.keySet().stream()
                .filter(other -> mayPass(other, own))
                .count();
    }

    private boolean mayPass(int entry, Finish own) {
        Pairing last = requireNonNull(lastPairing.get(entry));
        return last.isSettled()
                ? BEST_FIRST.compare(finish(entry), own) < 0
                : last.flight().compareTo(own.round().flight()) <= 0;
    }

    private static Tournament playedOut(Tournament start) {
        Tournament tournament = start.withFixtures(
                start.fixtures().stream().map(Fixture::withoutKeptPlaces).toList());
        for (List<Pairing> due = tournament.ready(); !due.isEmpty(); due = tournament.ready()) {
            tournament = tournament.replacing(
                    due.stream().map(BracketPlaces::wonByTheFirst).toArray(Fixture[]::new));
        }
        return tournament;
    }

    private static Fixture wonByTheFirst(Pairing pairing) {
        int first = pairing.entries().get(0);
        return pairing.fixture().with(new Result(first, pairing.entries().get(1), first, Result.Kind.PLAYED, null, 1));
    }

    private boolean bringsSomeone(Feed feed) {
        return switch (feed.kind()) {
            case NOBODY -> false;
            case ENTRY -> true;
            case WINNER, FIRST_MATCH -> expected.getOrDefault(feed.source(), 0L) > 0;
            case LOSER, FIRST_LOSS, LATER_MATCH -> expected.getOrDefault(feed.source(), 0L) > 1;
        };
    }

    private boolean isBye(Pairing pairing) {
        return expected.getOrDefault(pairing.id(), 0L) < 2;
    }

    private Finish worstFinish(int entry) {
        Pairing last = requireNonNull(lastPairing.get(entry));
        return last.isSettled() ? finish(entry) : WORSE.apply(finish(entry), worstFrom(last));
    }

    /** A win may lead lower than a loss would have, if the loss dropped its player among byes. */
    private Finish worstFrom(Pairing pairing) {
        Finish worst = worstFrom.get(pairing.id());
        if (worst == null) {
            worst = isBye(pairing)
                    ? worstAfter(pairing, true)
                    : WORSE.apply(worstAfter(pairing, true), worstAfter(pairing, false));
            worstFrom.put(pairing.id(), worst);
        }
        return worst;
    }

    private Finish worstAfter(Pairing pairing, boolean won) {
        Pairing next = (won ? nextForWinner : nextForLoser).get(pairing.id());
        return next == null ? endingIn(pairing, won) : worstFrom(next);
    }

    private Finish finish(int entry) {
        Pairing pairing = requireNonNull(lastPairing.get(entry));
        boolean won = pairing.winner().holds(entry);
        while (!won && nextForLoser.containsKey(pairing.id())) {
            pairing = nextForLoser.get(pairing.id());
            // A bye is no match to lose.
            while (isBye(pairing) && nextForWinner.containsKey(pairing.id())) {
                pairing = nextForWinner.get(pairing.id());
            }
            won = isBye(pairing);
        }
        return endingIn(pairing, won);
    }

    private Finish endingIn(Pairing pairing, boolean won) {
        return new Finish(pairing.flight() == Flight.THIRD_PLACE ? semiFinals : pairing.round(), won);
    }
}
