package org.videau.app.tournament;

/** Its settings, entries, pairings or results have changed. */
public record TournamentChanged(long tournament) implements AboutTournament {}
