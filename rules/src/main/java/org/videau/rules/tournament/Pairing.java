package org.videau.rules.tournament;

import java.util.List;
import java.util.Optional;

/** A fixture with its slots worked out. */
public record Pairing(Fixture fixture, Slot a, Slot b, State state) {

    public enum State {
        /** A player is not known yet. */
        WAITING,
        /** Both are known, and one has an earlier match to play. A league may still play it out of order. */
        SCHEDULED,
        READY,
        DONE,
        BYE,
        /** Nobody comes here. */
        EMPTY
    }

    public int id() {
        return fixture.id();
    }

    public Round round() {
        return fixture.round();
    }

    public Flight flight() {
        return fixture.flight();
    }

    public Optional<Result> result() {
        return Optional.ofNullable(fixture.result());
    }

    /** Whether both players are known and there is no result yet. */
    public boolean isPlayable() {
        return state == State.READY || state == State.SCHEDULED;
    }

    public boolean isSettled() {
        return !isPlayable() && state != State.WAITING;
    }

    public boolean involves(int entry) {
        return a.holds(entry) || b.holds(entry);
    }

    /** The entries known so far: none, one or two. */
    public List<Integer> entries() {
        if (a instanceof Slot.Filled first) {
            return b instanceof Slot.Filled second ? List.of(first.entry(), second.entry()) : List.of(first.entry());
        }
        return b instanceof Slot.Filled second ? List.of(second.entry()) : List.of();
    }

    public Slot winner() {
        Result result = fixture.result();
        if (result != null) {
            return result.winner() == Result.NOBODY ? Slot.Vacant.EMPTY : a.holds(result.winner()) ? a : b;
        }
        if (a == Slot.Vacant.EMPTY) {
            return b;
        }
        return b == Slot.Vacant.EMPTY ? a : Slot.Vacant.PENDING;
    }

    /** Whether the entry goes through with nobody to play: a bye, or an opponent who has left. */
    public boolean isGivenTo(int entry) {
        return winner().holds(entry) && loser() == Slot.Vacant.EMPTY;
    }

    /** Who drops to the next flight: nobody after a bye, a withdrawal or a double forfeit. */
    public Slot loser() {
        Result result = fixture.result();
        if (result == null) {
            return a == Slot.Vacant.EMPTY || b == Slot.Vacant.EMPTY ? Slot.Vacant.EMPTY : Slot.Vacant.PENDING;
        }
        if (result.winner() == Result.NOBODY || result.kind() == Result.Kind.WITHDRAWAL) {
            return Slot.Vacant.EMPTY;
        }
        return a.holds(result.winner()) ? b : a;
    }
}
