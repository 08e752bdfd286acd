package org.videau.simulator.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.rules.board.Side.WHITE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.dice.SeededRandom;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.eval.Search;
import org.videau.simulator.eval.Stakes;
import org.videau.simulator.eval.Weights;

class TrainingTest {
    private static final Weights UNTRAINED = Weights.untrained(new SeededRandom(1));

    @Test
    void aShortRunFromNothingImproves() {
        List<Long> rounds = new ArrayList<>();
        Weights trained = Training.train(
                UNTRAINED,
                Run.of(1, 150, 2),
                round -> rounds.add(round.weights().games()));

        assertThat(rounds).containsExactly(50L, 100L, 150L);
        assertThat(distance(trained)).isLessThan(0.9 * distance(UNTRAINED));
    }

    @Test
    void theSeedAloneDecidesTheWeights() throws IOException {
        long games = Weights.shipped().games() + 52;
        byte[] onOneThread = bytes(Training.train(Weights.shipped(), Run.of(4, games, 1), round -> {}));

        assertThat(bytes(Training.train(Weights.shipped(), Run.of(4, games, 3), round -> {})))
                .isEqualTo(onOneThread);
        assertThat(Arrays.mismatch(bytes(Weights.shipped()), 12, 5000, onOneThread, 12, 5000))
                .as("a weight that moved")
                .isNotNegative();
    }

    @Test
    void aStoppedRunKeepsWhatItHasPlayed() {
        Run run = Run.of(1, Weights.shipped().games() + 1_000_000, 2);

        Weights stopped =
                Training.train(Weights.shipped(), run, round -> run.progress().cancel());

        assertThat(stopped.games())
                .isEqualTo(Weights.shipped().games() + run.progress().done());
    }

    /** How far their equities are from the shipped weights', over the positions of some good games. */
    private static double distance(Weights weights) {
        Search judged = new Search(weights);
        Search judge = new Search(Weights.shipped());
        SeededRandom random = new SeededRandom(8);
        DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
        for (int game = 0; game < 20; game++) {
            Board board = new Board(Position.START, WHITE);
            while (!board.isOver()) {
                gaps.accept(Math.abs(equity(judged, board) - equity(judge, board)));
                board.play(judge.best(board, board.roll(random.die(), random.die()), Stakes.POINTS));
            }
        }
        return gaps.getAverage();
    }

    private static double equity(Search search, Board board) {
        return search.outlook(board.position(), board.onRoll(), 0, Stakes.POINTS)
                .endings()
                .equity();
    }

    private static byte[] bytes(Weights weights) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        weights.write(out);
        return out.toByteArray();
    }
}
