package org.videau.simulator.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.match.Cube;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.referee.Referee;
import org.videau.simulator.referee.Verdict;

class CubeDecisionTest {
    private static final MatchOptions MONEY = MatchOptions.unlimited(0).build();

    /** Red is off next turn, so White's chances are the rolls that bear off both checkers. */
    @ParameterizedTest
    @CsvSource({"5,2,19,DOUBLE_TAKE", "4,3,17,NO_DOUBLE", "2,2,26,DOUBLE_TAKE", "4,1,29,DOUBLE_PASS"})
    void onTheLastRollAnyEdgeIsADoubleAndAQuarterIsATake(
            int first, int second, int goodRolls, CubeDecision.Advice advice) {
        Map<Integer, Integer> white = first == second ? Map.of(first, 2) : Map.of(first, 1, second, 1);
        CubeDecision decision = decide(Position.of(white, Map.of(1, 1)), MONEY, Cube.CENTRED);

        assertThat(decision.advice()).isEqualTo(advice);
        assertThat(decision.noDouble()).isCloseTo(2 * goodRolls / 36.0 - 1, within(1e-5));
        assertThat(decision.take()).isCloseTo(2 * decision.noDouble(), within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({"8,DOUBLE_TAKE", "6,DOUBLE_PASS", "4,DOUBLE_PASS"})
    void fourRollsEachIsATakeAndThreeIsAPass(int checkers, CubeDecision.Advice advice) {
        assertThat(decide(Position.of(Map.of(1, checkers), Map.of(1, checkers)), MONEY, Cube.CENTRED)
                        .advice())
                .isEqualTo(advice);
    }

    @Test
    void owningTheCubeIsWorthSomethingAndALimitTakesItAway() {
        Position race = Position.of(Map.of(8, 3, 7, 2, 6, 4, 5, 3, 4, 3), Map.of(8, 3, 7, 2, 6, 4, 5, 3, 4, 3));
        CubeDecision centred = decide(race, MONEY, Cube.CENTRED);
        CubeDecision atTheLimit =
                decide(race, MatchOptions.unlimited(0).cubeLimit(2).build(), new Cube(2, WHITE));

        assertThat(decide(race, MONEY, new Cube(2, WHITE)).noDouble()).isGreaterThan(centred.noDouble() + 0.05);
        assertThat(decide(race, MONEY, new Cube(2, RED)).noDouble()).isLessThan(centred.noDouble() - 0.05);
        assertThat(atTheLimit.noDouble()).isCloseTo(centred.endings().equity(), within(1e-6));
        assertThat(atTheLimit.usable()).isFalse();
        assertThat(decide(race, MONEY, new Cube(4, null)).noDouble())
                .as("after automatic doubles")
                .isCloseTo(centred.noDouble(), within(1e-9));
    }

    @Test
    void botsKeepToTheRulesUnderAnyOptions() {
        Verdict verdict = Referee.matches(Run.of(3, 60, 2), Bot.BEGINNER, Bot.NEURAL);
        verdict.add(Referee.matches(Run.of(4, 60, 2), Bot.NEURAL, Bot.RANDOM));

        assertThat(verdict.firstViolation()).isEmpty();
        assertThat(verdict.matches()).isEqualTo(120);
    }

    @Test
    void equitiesAreNumbersAtAnyScore() {
        Position position = Position.START.move(WHITE, new Move(8, 5)).move(WHITE, new Move(6, 5));
        for (int lead : List.of(0, 50, 90, 97, 98)) {
            for (int cube : List.of(1, 2, 64, 1024)) {
                MatchOptions options =
                        MatchOptions.match(99).startingScore(new Score(lead, 0)).build();
                assertThat(decide(position, options, new Cube(cube, null)).noDouble())
                        .as("%d-0, cube on %d", lead, cube)
                        .isFinite();
            }
        }
    }

    private static CubeDecision decide(Position position, MatchOptions options, Cube cube) {
        return Adviser.current()
                .cube(position, WHITE, Situation.of(Match.start(options).withCube(cube)), Adviser.FULL_DEPTH);
    }
}
