package org.videau.rules.tournament;

import java.util.OptionalInt;

/** Who stands on one side of a fixture. "Nobody will" and "not known yet" are different things. */
public sealed interface Slot {
    enum Vacant implements Slot {
        EMPTY,
        PENDING
    }

    record Filled(int entry) implements Slot {}

    default OptionalInt occupant() {
        return this instanceof Filled filled ? OptionalInt.of(filled.entry()) : OptionalInt.empty();
    }

    default boolean holds(int entry) {
        return this instanceof Filled filled && filled.entry() == entry;
    }
}
