package org.videau.app.player;

/** What other features must follow up, inside the same transaction. */
public final class PlayerEvents {
    private PlayerEvents() {}

    public record Merged(long duplicate, long kept) {}

    public record Anonymised(long player) {}
}
