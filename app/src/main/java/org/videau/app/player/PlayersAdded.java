package org.videau.app.player;

import org.videau.app.store.Change;

/** The club has more players. */
public record PlayersAdded() implements Change {}
