package org.videau.simulator.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.videau.rules.board.Side.WHITE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.videau.rules.board.Board;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;

class BearOffTest {
    private final Search search = new Search(Weights.shipped());
    private final Map<List<Object>, Double> solved = new HashMap<>();
    private final SeededRandom random = new SeededRandom(11);

    @Test
    void everyHomeBoardHasItsOwnNumber() {
        assertThat(HomeBoards.upTo(Position.CHECKERS)).isEqualTo(54_264);
        for (int number = 0; number < 54_264; number += 7) {
            assertThat(HomeBoards.number(new Board(HomeBoards.position(number), WHITE), WHITE))
                    .isEqualTo(number);
        }
    }

    @Test
    void upToSixCheckersEachTheChancesAreThoseOfBruteForce() {
        for (int sample = 0; sample < 40; sample++) {
            Position position = Position.of(home(1 + random.below(6), 4), home(1 + random.below(4), 6));
            assertThat(endings(position).win()).as("%s", position).isCloseTo(bruteForce(position, WHITE), within(1e-6));
        }
    }

    @Test
    void withMoreTheyAreWithinTwoThousandths() {
        for (int sample = 0; sample < 10; sample++) {
            Position position = Position.of(home(7 + random.below(2), 3), home(5, 5));
            assertThat(endings(position).win()).as("%s", position).isCloseTo(bruteForce(position, WHITE), within(2e-3));
        }
    }

    @Test
    void aGammonIsSavedByTheFirstCheckerOff() {
        // Red has one roll, unless White throws a double. From the 6-point, 17 rolls of 36 bear a checker off.
        Endings endings = endings(Position.of(Map.of(1, 4), Map.of(6, 15)));

        assertThat(endings.win()).isCloseTo(1, within(1e-6));
        assertThat(endings.winGammon()).isCloseTo(1 / 6.0 + 5 / 6.0 * 19 / 36, within(1e-6));
        assertThat(endings(Position.of(Map.of(6, 15), Map.of(1, 2))).loseGammon())
                .isCloseTo(19 / 36.0, within(1e-6));
    }

    private Endings endings(Position position) {
        return search.outlook(position, WHITE, 0, Stakes.POINTS).endings();
    }

    private Map<Integer, Integer> home(int checkers, int points) {
        Map<Integer, Integer> home = new HashMap<>();
        IntStream.range(0, checkers).forEach(checker -> home.merge(1 + random.below(points), 1, Integer::sum));
        return home;
    }

    private double bruteForce(Position position, Side side) {
        if (position.hasBorneOffAll(side.opponent())) {
            return 0;
        }
        Double known = solved.get(List.of(position, side));
        if (known != null) {
            return known;
        }
        double win = 0;
        for (Roll roll : Roll.distinct()) {
            double best = 0;
            for (Play play : LegalPlays.of(position, side, roll)) {
                best = Math.max(best, 1 - bruteForce(play.result(), side.opponent()));
            }
            win += best * (roll.isDouble() ? 1 : 2) / 36;
        }
        solved.put(List.of(position, side), win);
        return win;
    }
}
