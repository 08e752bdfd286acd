package org.videau.rules.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.Positions;
import org.videau.rules.RefusedException;

class PositionTest {

    @Test
    void startsWith167PipsASide() {
        assertThat(Position.START.pips(WHITE)).isEqualTo(167);
        assertThat(Position.START.pips(RED)).isEqualTo(167);
        assertThat(Positions.of("25 1", "3").pips(WHITE)).isEqualTo(26);
    }

    @Test
    void refusesASixteenthCheckerOrASharedPoint() {
        assertThatThrownBy(() -> Positions.of("6x15 5", "1")).hasMessageContainingAll("R01", "White");
        assertThatThrownBy(() -> Positions.of("6", "1x-1")).hasMessageContainingAll("R01", "Red");
        assertThatThrownBy(() -> Positions.of("24", "1")).hasMessageContainingAll("R01", "24");
    }

    @Test
    void refusesWhatCannotPhysicallyBeDone() {
        assertThatThrownBy(() -> Position.START.move(WHITE, new Move(7, 5))).hasMessageStartingWith("R06");
        assertThatThrownBy(() -> Position.START.move(WHITE, new Move(6, 1))).hasMessageStartingWith("R08");
    }

    @Test
    void isAValue() {
        Position position = Positions.of("25 3x2", "4");
        assertThat(position).isEqualTo(Positions.of("3x2 25", "4")).hasSameHashCodeAs(Positions.of("3x2 25", "4"));
        assertThat(position).isNotEqualTo(Positions.of("25 3x2", "5")).hasToString("White [3x2 25x1], Red [4x1]");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "26, 20", "6, -1", "24, 25"})
    void aMoveStaysOnTheBoard(int from, int to) {
        assertThatThrownBy(() -> new Move(from, to)).isInstanceOf(RefusedException.class);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "7, 1", "1, 0", "1, 7"})
    void aDieHasSixFaces(int first, int second) {
        assertThatThrownBy(() -> new Roll(first, second)).hasMessageContaining(first + "-" + second);
        assertThatThrownBy(() -> Roll.parse(first + "" + second)).isInstanceOf(RefusedException.class);
    }

    @Test
    void readsARollWithOrWithoutASeparator() {
        assertThat(Roll.parse(" 5-6 ")).isEqualTo(Roll.parse("56")).hasToString("56");
    }

    @Test
    void theTwoSidesCountInOppositeDirections() {
        assertThat(WHITE.boardPoint(6)).isEqualTo(6);
        assertThat(RED.boardPoint(6)).isEqualTo(19);
    }
}
