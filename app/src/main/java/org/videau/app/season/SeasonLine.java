package org.videau.app.season;

import java.util.List;
import org.videau.app.player.Player;

/** A player's line in a season's table. {@code counted} has the points of the events that count, best first. */
public record SeasonLine(int rank, Player player, int points, int events, List<Integer> counted) {}
