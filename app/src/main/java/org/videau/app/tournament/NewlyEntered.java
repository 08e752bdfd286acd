package org.videau.app.tournament;

/** Published inside the write, for a player who had no entry in the tournament. An undo does not count. */
public record NewlyEntered(long event, long player) {}
