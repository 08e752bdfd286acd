package org.videau.app.analysis;

import org.videau.app.store.Change;

/** An analysis has moved on, or ended. */
public record AnalysisProgressed() implements Change {}
