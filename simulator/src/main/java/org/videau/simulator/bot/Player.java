package org.videau.simulator.bot;

import static org.videau.rules.board.Side.WHITE;

import java.util.Optional;
import java.util.function.Consumer;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;

/** Someone who can play a whole match. */
public interface Player {
    /** What to do when it is this player's turn to act. The dice come from {@code random}, and so do any slips. */
    Action act(Match match, SeededRandom random);

    /** Plays a match that has an end, and gives its actions to {@code watcher} as they happen. */
    static Match playMatch(
            MatchOptions options, Player white, Player red, SeededRandom random, Consumer<Action> watcher) {
        Match match = Match.start(options);
        while (!match.isOver()) {
            Optional<Side> side = match.toAct();
            Action action = side.isEmpty()
                    ? new Action.OpeningRoll(random.die(), random.die())
                    : (side.get() == WHITE ? white : red).act(match, random);
            watcher.accept(action);
            match = match.apply(action);
        }
        return match;
    }
}
