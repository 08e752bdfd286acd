package org.videau.app.selfservice;

import org.videau.app.store.Change;

/** A player's personal links no longer work. */
public record LinksRevoked() implements Change {}
