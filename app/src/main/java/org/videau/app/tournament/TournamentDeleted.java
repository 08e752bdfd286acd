package org.videau.app.tournament;

/** A tournament without results has gone. */
public record TournamentDeleted(long tournament) implements AboutTournament {}
