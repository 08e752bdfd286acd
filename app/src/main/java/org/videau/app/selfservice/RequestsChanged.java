package org.videau.app.selfservice;

import org.videau.app.store.Change;

/** A phone's request has been made or answered. */
public record RequestsChanged() implements Change {}
