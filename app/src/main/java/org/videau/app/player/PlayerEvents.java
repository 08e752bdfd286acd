package org.videau.app.player;

import org.videau.app.security.Actor;

/** What other features must follow up, inside the same transaction. */
public final class PlayerEvents {
    private PlayerEvents() {}

    public record Merged(Actor actor, long duplicate, long kept) {}

    public record Deleted(Actor actor, long player) {}

    public record Anonymised(long player) {}
}
