package org.videau.app.selfservice;

import org.videau.app.store.Change;

/** A phone's request, or an invitation to be partners, has been made or answered. */
public record RequestsChanged() implements Change {}
