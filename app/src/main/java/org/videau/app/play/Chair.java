package org.videau.app.play;

import org.videau.app.access.Secrets;
import org.videau.app.access.Typed;

/**
 * One side of a game on screen.
 *
 * @param keyHash of a guest's secret link
 * @param entry a tournament player's entry, whose personal link is their key
 * @param diceValue what this side adds to the dice; empty until its browser has sent it
 */
public record Chair(Kind kind, String name, String keyHash, int entry, String diceValue) {
    static final Chair OPEN = new Chair(Kind.OPEN, "", "", 0, "");
    static final Chair COMPUTER = new Chair(Kind.COMPUTER, "", "", 0, "computer");

    public enum Kind {
        /** Waiting for whoever has the invitation. */
        OPEN,
        GUEST,
        COMPUTER,
        ENTRY
    }

    static Chair guest(String name, String key) {
        return new Chair(Kind.GUEST, Typed.optional(name, "field.name"), Secrets.hash(key), 0, "");
    }

    static Chair entry(int entry) {
        return new Chair(Kind.ENTRY, "", "", entry, "");
    }

    Chair named(String shown) {
        return new Chair(kind, shown, keyHash, entry, diceValue);
    }

    Chair adding(String value) {
        return new Chair(kind, name, keyHash, entry, value);
    }
}
