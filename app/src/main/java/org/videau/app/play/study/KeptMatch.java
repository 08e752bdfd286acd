package org.videau.app.play.study;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.videau.rules.board.Side;
import org.videau.simulator.analysis.Performance;

/**
 * A match that a player keeps for themselves.
 *
 * @param names White's first
 * @param own empty until they have said which side was theirs
 * @param played by that side, once it has been analysed by this version
 */
public record KeptMatch(
        String id,
        Instant keptAt,
        List<String> names,
        String score,
        Optional<Side> own,
        Optional<Performance> played) {}
