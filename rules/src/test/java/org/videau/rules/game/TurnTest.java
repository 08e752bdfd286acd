package org.videau.rules.game;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.videau.rules.board.Side.WHITE;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.Positions;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Move;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.notation.PlayNotation;

class TurnTest {

    @Property(tries = 1500, seed = "2")
    void oneCheckerAtATimeReachesExactlyTheLegalPlaysAndNeverADeadEnd(@ForAll @LongRange(max = 1L << 40) long seed) {
        Turn turn = Turn.begin(
                Positions.reached(seed), WHITE, SeededRandom.forItem(seed, 0).roll());
        Set<Position> ends = new HashSet<>();
        explore(turn, new HashSet<>(), ends);
        assertThat(ends).isEqualTo(turn.legalPlays().stream().map(Play::result).collect(toSet()));
    }

    private static void explore(Turn turn, Set<Object> seen, Set<Position> ends) {
        if (!seen.add(List.of(turn.position(), turn.diceLeft()))) {
            return;
        }
        Set<Move> moves = turn.legalMoves();
        assertThat(moves.isEmpty())
                .as("%s %s", turn.position(), turn.diceLeft())
                .isEqualTo(turn.isComplete());
        if (turn.isComplete()) {
            ends.add(turn.position());
        }
        moves.forEach(move -> explore(turn.move(move), seen, ends));
    }

    @ParameterizedTest(name = "{0} against {1}, {2}: {3} breaks {4}")
    @CsvSource(delimiter = '|', textBlock = """
            13      | 6         | 65 | 12/6         | R06 | move.noChecker
            13      | 6         | 65 | 13/18        | R03 | move.backwards
            13      | 6         | 65 | 13/13        | R03 | move.backwards
            13      | 6         | 65 | 13/9         | R06 | move.wrongDistance
            13 12   | 18x2      | 65 | 13/7         | R08 | move.blocked
            13 12   | 23x2      | 65 | 13/2         | R08 | move.blocked
            13 24   | 18x2 17x2 | 65 | 13/2         | R06 | move.noTouchdown
            25 13   | 1         | 65 | 13/7         | R13 | move.enterFirst
            25x2    | 1         | 65 | 25/14        | R13 | move.enterFirst
            25 13   | 6x2       | 65 | 25/19        | R13 | move.entryBlocked
            25 13   | 11x2      | 65 | 25/14        | R08 | move.blocked
            25 13   | 1         | 65 | 25/6         | R14 | move.entrySide
            25 13   | 1         | 65 | 25/7         | R06 | move.wrongDistance
            7 6x14  | 1         | 65 | 6/0          | R15 | move.notAllHome
            7 6     | 1         | 65 | 6/0          | R17 | move.homeAgainFirst
            25 6    | 1         | 65 | 6/0          | R17 | move.homeAgainFirst
            5 2     | 1         | 43 | 2/0          | R16 | move.notRearmost
            6 5     | 1         | 21 | 5/0          | R16 | move.cannotBearOff
            24      | 12x2      | 65 | 24/19        | R10 | move.largerDie
            24 8    | 7x2 11x2  | 64 | 8/4          | R09 | move.bothDice
            13x3    | 1         | 21 | 13/10 13/12  | R06 | move.noDiceLeft
            13x5    | 1         | 22 | 13/5 13/11   | R11 | move.noDiceLeft
            """)
    void aRefusalNamesItsRule(String white, String red, String dice, String play, Rule rule, String reason) {
        RuleException refusal = catchThrowableOfType(RuleException.class, () -> {
            Turn turn = begin(white, red, dice);
            for (Move move : PlayNotation.parse(play)) {
                turn = turn.move(move);
            }
        });
        assertThat(refusal.rule()).isEqualTo(rule);
        assertThat(refusal.reason().key()).isEqualTo(reason);
    }

    @Test
    void aCheckerTakingBothDiceAvoidsAHitWhenItCan() {
        for (String blot : List.of("20", "18")) {
            Turn turn = begin("8", blot, "31").move(new Move(8, 4));
            assertThat(turn.position()).isEqualTo(Positions.of("4", blot));
        }
    }

    @Test
    void bearingOffKeepsTheLargerDieAndUsesOnlyOne() {
        assertThat(begin("3 2", "1", "63").move(new Move(3, 0)).diceLeft()).containsExactly(6);
        assertThat(begin("3 2", "1", "61").move(new Move(3, 0)).diceLeft()).containsExactly(1);
    }

    @Test
    void undoTakesBackAWholeGestureAndRestoresTheBlot() {
        Turn start = begin("8", "20", "33");
        Turn moved = start.move(new Move(8, 2));
        assertThat(moved.moves()).containsExactly(new Move(8, 5), new Move(5, 2));
        assertThat(moved.position()).isEqualTo(Positions.of("2", "25"));
        assertThat(moved.undo().position()).isEqualTo(start.position());
        assertThatThrownBy(start::undo).isInstanceOf(RuleException.class);
    }

    private static Turn begin(String white, String red, String dice) {
        return Turn.begin(Positions.of(white, red), WHITE, Roll.parse(dice));
    }
}
