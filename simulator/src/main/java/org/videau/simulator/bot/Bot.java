package org.videau.simulator.bot;

import org.videau.rules.board.Board;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Roll;
import org.videau.rules.dice.SeededRandom;

/** A way of choosing among the legal plays. */
public enum Bot {
    /** Uniform over the distinct resulting positions. */
    RANDOM,
    HEURISTIC;

    /** Rolls on the board and makes this bot's play. */
    public void play(Board board, int firstDie, int secondDie, SeededRandom random) {
        int plays = board.roll(firstDie, secondDie);
        if (this == RANDOM) {
            board.play(random.below(plays));
        } else {
            board.play(
                    plays == 1
                            ? 0
                            : Heuristic.best(
                                    LegalPlays.of(board.position(), board.onRoll(), new Roll(firstDie, secondDie)),
                                    board.onRoll()));
        }
    }
}
