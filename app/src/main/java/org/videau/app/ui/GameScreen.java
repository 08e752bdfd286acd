package org.videau.app.ui;

/** A view of a game, whose page is kept when other visitors' are dropped. */
public interface GameScreen {

    /** Whether it is a player's, and not a spectator's. */
    boolean isSeated();
}
