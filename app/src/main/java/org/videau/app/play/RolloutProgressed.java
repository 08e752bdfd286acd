package org.videau.app.play;

import org.videau.app.platform.store.Change;

/** A rollout has more games, or has ended. */
public record RolloutProgressed() implements Change {}
