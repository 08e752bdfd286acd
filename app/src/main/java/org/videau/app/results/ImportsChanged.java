package org.videau.app.results;

import org.videau.app.store.Change;

/** Imported results have come, gone or moved to another day. */
public record ImportsChanged() implements Change {}
