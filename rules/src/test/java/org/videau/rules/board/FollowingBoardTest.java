package org.videau.rules.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.WinKind;

class FollowingBoardTest {
    @Test
    void aBoardThatFollowsAnotherReachesEachLegalResultAndLeavesTheOtherAlone() {
        SeededRandom random = new SeededRandom(3);
        Board board = new Board(Position.START, Side.RED);
        Board after = new Board(Position.START, Side.WHITE);
        while (!board.isOver()) {
            Position before = board.position();
            Roll roll = random.roll();
            List<Play> plays = LegalPlays.of(before, board.onRoll(), roll);
            board.roll(roll.first(), roll.second());
            for (int number = 0; number < plays.size(); number++) {
                after.follow(board, number);
                assertThat(after.position()).isEqualTo(plays.get(number).result());
                assertThat(after.onRoll()).isEqualTo(board.onRoll().opponent());
                for (Side side : Side.values()) {
                    assertThat(after.occupied(side))
                            .isEqualTo(pointsWith(1, plays.get(number).result(), side));
                    assertThat(after.stacked(side))
                            .isEqualTo(pointsWith(2, plays.get(number).result(), side));
                }
            }
            assertThat(board.position()).isEqualTo(before);
            board.play(random.below(plays.size()));
        }
        assertThat(WinKind.of(board))
                .isEqualTo(WinKind.of(board.position(), board.onRoll().opponent()));
    }

    private static int pointsWith(int checkers, Position position, Side side) {
        return IntStream.rangeClosed(1, Position.BAR)
                .filter(point -> position.checkers(side, point) >= checkers)
                .map(point -> 1 << point)
                .sum();
    }
}
