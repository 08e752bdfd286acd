package org.videau.app.tournament;

/** Published inside the write, for a player who was neither entered in the tournament nor waiting for it. An undo does not count. */
public record NewlyEntered(long event, long player) {}
