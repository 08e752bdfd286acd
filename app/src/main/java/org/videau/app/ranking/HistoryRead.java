package org.videau.app.ranking;

import org.videau.app.store.Change;

/** The ratings are ready, after a start. */
public record HistoryRead() implements Change {}
