package org.videau.app.player.ui;

import org.videau.app.player.Player;

/** Something more that another feature lets an organiser do for a player. */
public interface PlayerAction {
    String label();

    void open(Player player);
}
