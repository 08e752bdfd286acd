package org.videau.app.tournament;

/** Published inside the write that changed a tournament, so that what follows from it is stored with it or not at all. */
public record TournamentChanged(long id) {}
