package org.videau.rules.tournament;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Works out every slot in one pass. On the way it drops each result whose players no longer meet there, which is all
 * that a correction needs, and records a walkover wherever a player who has left is due to play.
 */
final class Resolver {
    private final Tournament tournament;
    private final List<Pairing> pairings = new ArrayList<>();
    private final BitSet busy = new BitSet();

    Resolver(Tournament tournament) {
        this.tournament = tournament;
    }

    List<Pairing> resolve(List<Fixture> fixtures) {
        for (Fixture fixture : fixtures) {
            pairings.add(resolve(fixture, slot(fixture.a()), slot(fixture.b())));
        }
        return Collections.unmodifiableList(pairings);
    }

    private Pairing resolve(Fixture fixture, Slot a, Slot b) {
        Result result = fixture.result();
        if (result != null && a.holds(result.a()) && b.holds(result.b())) {
            return new Pairing(fixture, a, b, Pairing.State.DONE);
        }
        Fixture open = result == null ? fixture : fixture.with(null);
        if (a instanceof Slot.Filled first && b instanceof Slot.Filled second) {
            return meet(open, first, second);
        }
        Pairing.State state = a == Slot.Vacant.PENDING || b == Slot.Vacant.PENDING
                ? Pairing.State.WAITING
                : a.equals(b) ? Pairing.State.EMPTY : Pairing.State.BYE;
        return new Pairing(open.headStart().equals(Points.NONE) ? open : open.startingAt(Points.NONE), a, b, state);
    }

    private Pairing meet(Fixture fixture, Slot.Filled a, Slot.Filled b) {
        boolean aPresent = tournament.entry(a.entry()).isActive();
        boolean bPresent = tournament.entry(b.entry()).isActive();
        if (!aPresent || !bPresent) {
            int winner = aPresent ? a.entry() : bPresent ? b.entry() : Result.NOBODY;
            int length = tournament.length(fixture.round());
            Result walkover = new Result(a.entry(), b.entry(), winner, Result.Kind.WITHDRAWAL, null, length);
            return new Pairing(fixture.with(walkover), a, b, Pairing.State.DONE);
        }
        boolean free = !busy.get(a.entry()) && !busy.get(b.entry());
        busy.set(a.entry());
        busy.set(b.entry());
        return new Pairing(fixture, a, b, free ? Pairing.State.READY : Pairing.State.SCHEDULED);
    }

    private Slot slot(Feed feed) {
        return switch (feed.kind()) {
            case NOBODY -> feed.equals(Feed.KEPT) ? Slot.Vacant.PENDING : Slot.Vacant.EMPTY;
            case ENTRY -> new Slot.Filled(feed.source());
            case WINNER -> source(feed).winner();
            case LOSER -> source(feed).loser();
            case FIRST_LOSS ->
                source(feed).loser().equals(source(feed).b()) && source(feed).isSettled()
                        ? Slot.Vacant.EMPTY
                        : source(feed).loser();
            case FIRST_MATCH -> {
                Pairing start = source(feed);
                Slot first = ifBeatenAtOnce(start, start.a(), start.fixture().a());
                Slot second = ifBeatenAtOnce(start, start.b(), start.fixture().b());
                yield first == Slot.Vacant.EMPTY || second instanceof Slot.Filled ? second : first;
            }
            case LATER_MATCH ->
                source(feed).loser() instanceof Slot.Filled loser
                                && firstMatch(loser, source(feed).flight(), 1).equals(Optional.of(source(feed)))
                        ? Slot.Vacant.EMPTY
                        : source(feed).loser();
        };
    }

    private Slot ifBeatenAtOnce(Pairing start, Slot slot, Feed feed) {
        if (feed.kind() == Feed.Kind.WINNER) {
            return Slot.Vacant.EMPTY;
        }
        return slot instanceof Slot.Filled player
                ? firstMatch(player, start.flight(), start.id())
                        .map(Pairing::loser)
                        .filter(loser -> loser == Slot.Vacant.PENDING || loser.equals(player))
                        .orElse(Slot.Vacant.EMPTY)
                : slot;
    }

    /** Empty if it is the flight's final, whose loser is its runner-up. */
    private Optional<Pairing> firstMatch(Slot.Filled player, Flight flight, int from) {
        for (Pairing pairing : pairings.subList(from - 1, pairings.size())) {
            if (pairing.flight() == flight && pairing.involves(player.entry()) && !pairing.isGivenTo(player.entry())) {
                return Optional.of(pairing).filter(match -> match.round().number() < tournament.rounds(flight));
            }
        }
        return Optional.empty();
    }

    private Pairing source(Feed feed) {
        return pairings.get(feed.source() - 1);
    }
}
