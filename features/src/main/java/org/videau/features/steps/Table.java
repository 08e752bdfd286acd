package org.videau.features.steps;

import org.videau.rules.game.Action;
import org.videau.rules.notation.BoardDiagram;
import org.videau.rules.game.Game;
import java.util.Locale;
import org.videau.rules.board.Play;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import java.util.function.Supplier;
import org.videau.rules.game.Turn;
import static java.util.stream.Collectors.joining;

/** The game that a scenario is about. A scenario that sets nothing up has a salon game. */
public final class Table {
    private final Refusals refusals;
    private Game game = Game.salon();

    public Table(Refusals refusals) {
        this.refusals = refusals;
    }

    Game game() {
        refusals.requireNone();
        return game;
    }

    void start(Game next) {
        game = next;
    }

    void arrange(Supplier<Position> position, Side onRoll) {
        attempt(() -> game = game.at(position.get(), onRoll));
    }

    void act(Supplier<Action> action) {
        attempt(() -> game = game.apply(action.get()));
    }

    void attempt(Runnable change) {
        refusals.attempt(change, this::describe);
    }

    void expect(String what, Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError(what + ": expected " + expected + ", but found " + actual + ".\n" + describe());
        }
    }

    static String notation(Turn turn, Play play) {
        return PlayNotation.format(turn.startingPosition(), turn.side(), play.moves());
    }

    private String describe() {
        return BoardDiagram.drawWithLegend(game.position(), Locale.ENGLISH)
                + game.turn()
                        .map(turn -> "Legal plays for " + turn.side().label() + " with " + turn.roll() + ": "
                                + (turn.playableDice() == 0 ? "none" : turn.legalPlays().stream().map(play -> notation(turn, play)).collect(joining(", "))))
                        .orElse("No dice are waiting to be played.");
    }
}
