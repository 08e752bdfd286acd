package org.videau.app.tournament;

/** A team has given a line-up, and its meeting still waits for the other. */
public record LineUpsChanged(long tournament) implements AboutTournament {}
