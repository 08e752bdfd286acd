package org.videau.app.play;

import org.videau.app.problem.TextLimits;
import org.videau.app.security.Secrets;

/**
 * One side of a game on screen.
 *
 * @param keyHash of a guest's secret link
 * @param entry a tournament player's entry, whose personal link is their key
 * @param diceValue what this side adds to the dice; empty until its browser has sent it
 */
public record GameSeat(Kind kind, String name, String keyHash, int entry, String diceValue) {
    static final GameSeat OPEN = new GameSeat(Kind.OPEN, "", "", 0, "");
    static final GameSeat COMPUTER = new GameSeat(Kind.COMPUTER, "", "", 0, "computer");

    public enum Kind {
        /** Waiting for whoever has the invitation. */
        OPEN,
        GUEST,
        COMPUTER,
        ENTRY
    }

    static GameSeat guest(String name, String key) {
        return new GameSeat(Kind.GUEST, TextLimits.optional(name, "field.name"), Secrets.hash(key), 0, "");
    }

    static GameSeat entry(int entry) {
        return new GameSeat(Kind.ENTRY, "", "", entry, "");
    }

    GameSeat named(String shown) {
        return new GameSeat(kind, shown, keyHash, entry, diceValue);
    }

    GameSeat adding(String value) {
        return new GameSeat(kind, name, keyHash, entry, value);
    }
}
