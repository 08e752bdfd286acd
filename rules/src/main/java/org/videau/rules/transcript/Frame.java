package org.videau.rules.transcript;

import java.util.List;
import org.videau.rules.board.Position;
import org.videau.rules.match.Cube;
import org.videau.rules.notation.Snapshot;

/**
 * One step of a replay.
 *
 * @param game from 1
 * @param item as it is best written: a legal play has one move for each die
 * @param before the match before the item, with its dice if it has any
 */
public record Frame(int game, Item item, Snapshot before, Position after, Cube cubeAfter, List<Finding> findings) {}
