package org.videau.app.play;

import org.videau.app.platform.store.Change;

/** An analysis has moved on, or ended. */
public record AnalysisProgressed(boolean ended) implements Change {}
