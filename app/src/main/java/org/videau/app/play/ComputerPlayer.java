package org.videau.app.play;

import java.util.List;
import java.util.function.Function;
import org.springframework.stereotype.Component;
import org.videau.app.store.Writes;
import org.videau.rules.game.Action;
import org.videau.simulator.bot.Heuristic;

/** Plays the computer's side. It thinks outside any write, then submits each action for the version that it saw. */
@Component
class ComputerPlayer {
    private final Writes writes;
    private final GameQueries games;
    private final GameWriter writer;

    ComputerPlayer(Writes writes, GameQueries games, GameWriter writer) {
        this.writes = writes;
        this.games = games;
        this.writer = writer;
    }

    /** Acts for as long as it is the computer's turn, which may be not at all. */
    void reply(String id) {
        reply(id, game -> Heuristic.act(game.match(), game::nextRoll));
    }

    void reply(String id, Function<LiveGame, Action> think) {
        for (LiveGame game = games.get(id); isItsTurn(game); game = games.get(id)) {
            submit(game, think.apply(game));
        }
    }

    private static boolean isItsTurn(LiveGame game) {
        return game.isRunning()
                && game.match()
                        .toAct()
                        .filter(side -> game.seat(side).kind() == GameSeat.Kind.COMPUTER)
                        .isPresent();
    }

    /** Its clock is not charged. A restore keeps the version but changes the dice, so those must be the same too. */
    private void submit(LiveGame seen, Action action) {
        writes.runWithoutActor(() -> {
            LiveGame game = games.get(seen.id());
            if (game.isAt(seen.log().version()) && game.commitment().equals(seen.commitment())) {
                writer.save(game, game.log().after(List.of(action)));
            }
        });
    }
}
