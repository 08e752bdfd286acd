package org.videau.app.registration;

import org.videau.app.player.PlayerDraft;

/** Someone who is registered alone for doubles has named a partner, who has not agreed yet. */
public record Invitation(long id, long event, long from, PlayerDraft partner) {}
