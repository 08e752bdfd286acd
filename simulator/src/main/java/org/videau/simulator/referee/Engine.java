package org.videau.simulator.referee;

import java.util.List;
import org.videau.rules.board.Play;
import org.videau.rules.game.Action;
import org.videau.rules.game.Game;
import org.videau.rules.game.Opening;
import org.videau.rules.game.Phase;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;

/** The engine as the referee sees it. Tests override these methods to plant faults. */
class Engine {
    Game start(Opening opening) {
        return Game.start(opening);
    }

    Game apply(Game game, Action action) {
        return game.apply(action);
    }

    List<Play> plays(Turn turn) {
        return turn.legalPlays();
    }

    int points(Phase.Over result) {
        return result.kind().points();
    }

    Match startMatch(MatchOptions options) {
        return Match.start(options);
    }

    Match applyToMatch(Match match, Action action) {
        return match.apply(action);
    }
}
