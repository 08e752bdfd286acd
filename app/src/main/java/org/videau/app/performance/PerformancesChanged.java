package org.videau.app.performance;

import org.videau.app.tournament.AboutTournament;

/** One of a tournament's matches has been analysed, or its analysis no longer stands. */
public record PerformancesChanged(long tournament) implements AboutTournament {}
