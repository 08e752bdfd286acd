package org.videau.app.play;

/** Seats, as the addresses that open them. */
public final class Seats {
    private Seats() {}

    public static String routeTo(LobbyService.Ticket seat) {
        return "game/" + seat.game() + "/" + seat.key();
    }
}
