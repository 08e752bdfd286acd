package org.videau.simulator.playout;

import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Opening;
import org.videau.rules.game.WinKind;
import org.videau.simulator.bulk.Run;

/** Plays cubeless games. */
public final class Playouts {
    private Playouts() {}

    /** Each turn is uniform over the distinct resulting positions. */
    public static GameCounts random(Run run, Opening opening) {
        return run.tally(() -> new Table(opening)).counts;
    }

    private static final class Table implements Run.Tally<Table> {
        private final Board board = new Board(Position.START, WHITE);
        private final Opening opening;
        private GameCounts counts = GameCounts.NONE;

        Table(Opening opening) {
            this.opening = opening;
        }

        @Override
        public void count(long item, SeededRandom random) {
            Roll first = random.roll();
            while (first.isDouble()) {
                first = random.roll();
            }
            Side starter = first.first() > first.second() ? WHITE : RED;
            board.reset(Position.START, starter);
            int turns = 0;
            if (opening == Opening.STANDARD) {
                board.play(random.below(board.roll(first.first(), first.second())));
                turns++;
            }
            for (; !board.isOver(); turns++) {
                board.play(random.below(board.roll(random.die(), random.die())));
            }
            Side winner = board.onRoll().opponent();
            counts = counts.plus(GameCounts.of(turns, starter, winner, WinKind.of(board.position(), winner)));
        }

        @Override
        public void add(Table other) {
            counts = counts.plus(other.counts);
        }
    }
}
