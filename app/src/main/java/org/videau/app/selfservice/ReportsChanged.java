package org.videau.app.selfservice;

import org.videau.app.store.Change;

/** A player has reported a result, which waits to be confirmed. */
public record ReportsChanged() implements Change {}
