package org.videau.app.lab;

import org.videau.app.tournament.AboutTournament;

/** A newer forecast is ready. */
public record ChancesUpdated(long tournament) implements AboutTournament {}
