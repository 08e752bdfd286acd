package org.videau.app.prize;

import org.videau.app.tournament.AboutTournament;

/** One of an event's funds has been added, changed or deleted. */
public record PrizesChanged(long tournament) implements AboutTournament {}
