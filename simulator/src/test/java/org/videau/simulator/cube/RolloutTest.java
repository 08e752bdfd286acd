package org.videau.simulator.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.videau.rules.board.Side.WHITE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.board.LegalPlays;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.CubeAction;
import org.videau.rules.match.Cube;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.Score;
import org.videau.rules.notation.Snapshot;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;

class RolloutTest {
    private static Rollout of(String id) {
        Snapshot moment = Snapshot.parse(id);
        return Rollout.of(moment, Situation.of(moment.toMatch()), 3);
    }

    @Test
    void itsIntervalUsuallyCoversTheExactValueOfABearOff() {
        assertThat(bearOffsCovered(40)).isGreaterThanOrEqualTo(35);
    }

    /** {@link AccuracyBenchmark} takes enough to tell whether the interval is too wide as well. */
    static int bearOffsCovered(int positions) {
        SeededRandom random = new SeededRandom(1);
        ExactBearOffs exact = new ExactBearOffs();
        int covered = 0;
        for (int seed = 0; seed < positions; seed++) {
            // With more than six checkers, the engine's own values are not exact.
            Position position = ExactBearOffs.random(random, 7, 8);
            Sample rolled = Rollout.ofCube(position, WHITE, Situation.CUBELESS)
                    .play(Run.of(seed, 144, 1))
                    .lines()
                    .get(0)
                    .cubeless();
            covered += Math.abs(rolled.mean() - exact.equity(position)) <= 1.96 * rolled.standardError() ? 1 : 0;
        }
        return covered;
    }

    @Test
    void anyNumberOfThreadsAndAnySplitGiveTheSameAnswer() {
        Rollout rollout = of("XGID=-BBBBBC--A------a-abccbb--:1:1:1:52:2:3:0:7:10");
        RolloutResult whole = rollout.play(Run.of(7, 40, 1));

        assertThat(rollout.play(Run.of(7, 40, 3))).isEqualTo(whole);
        assertThat(rollout.play(new Run(7, 13, 27, 1, new Progress())).plus(rollout.play(Run.of(7, 13, 1))))
                .isEqualTo(whole);
        assertThat(rollout.play(Run.of(8, 40, 1))).isNotEqualTo(whole);
    }

    @Test
    void everyPlayGetsTheSameDice() {
        RolloutResult twice = Rollout.ofPlays(
                        Position.START, WHITE, new Roll(3, 1), Situation.CUBELESS, List.of(0, 1, 0))
                .play(Run.of(1, 4, 1));

        assertThat(twice.lines().get(2))
                .isEqualTo(twice.lines().get(0))
                .isNotEqualTo(twice.lines().get(1));
    }

    /** 26 rolls of 36 take both checkers off, and the other side cannot miss. */
    @Test
    void aLastRollIsWorthWhatCountingSaysWithAndWithoutTheCube() {
        Rollout rollout = of("XGID=--B---------------------a-:0:0:1:00:0:0:0:0:10");
        CubeDecision decision = rollout.decision(rollout.play(Run.of(1, 5, 1)));

        assertThat(decision.endings().win()).isCloseTo(26 / 36.0, within(1e-6));
        assertThat(decision.noDouble()).isCloseTo(16 / 36.0, within(1e-6));
        assertThat(decision.take()).isCloseTo(32 / 36.0, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0:0:1:00:0:0:0:0",
                "1:1:1:00:2:4:0:7",
                "0:0:1:00:5:6:0:7",
                "0:0:-1:00:1:3:0:5",
                "1:-1:-1:00:0:0:2:0"
            })
    void inAShortBearOffItAgreesWithLookingAheadAtAnyScore(String score) {
        Snapshot moment = Snapshot.parse("XGID=--AA-A--------------a-aa--:" + score + ":10");
        Rollout rollout = of(moment.xgid());
        CubeDecision rolled = rollout.decision(rollout.play(Run.of(1, 432, 1)));
        CubeDecision seen =
                Adviser.current().cube(moment.position(), moment.onRoll(), Situation.of(moment.toMatch()), 3);

        assertThat(rolled.noDouble()).isCloseTo(seen.noDouble(), within(0.02));
        assertThat(rolled.take()).isCloseTo(seen.take(), within(0.03));
    }

    @Test
    void takingTheLuckOutMakesAGameWorthDozens() {
        Sample opening = Rollout.ofCube(Position.START, WHITE, Situation.CUBELESS)
                .play(Run.of(1, 36, 1))
                .lines()
                .get(0)
                .cubeless();

        // A game's result alone deviates by 1.4, which would make this 0.23.
        assertThat(opening.standardError()).isLessThan(0.04);
        assertThat(opening.mean()).isCloseTo(0.07, within(0.08));
    }

    @Test
    void aCheckerPlayAndATakeThatABackGameHidesComeOutRight() {
        Snapshot take = Snapshot.parse("XGID=-bbC-DD--a-------aabbbb---:0:0:1:00:0:0:0:0:10");
        Snapshot run = Snapshot.parse("XGID=--BDDC--A-------------abA-:0:0:1:43:0:0:0:0:10");

        assertThat(Adviser.current()
                        .cube(take.position(), WHITE, Situation.of(take.toMatch()), 2)
                        .answer())
                .isEqualTo(CubeAction.TAKE);
        assertThat(LegalPlays.of(run.position(), WHITE, run.dice())
                        .get(Adviser.current().best(run.position(), WHITE, run.dice(), Situation.of(run.toMatch()), 2))
                        .result()
                        .checkers(WHITE, 17))
                .isOne();
    }

    @Test
    void aMatchThatIsAsGoodAsWonStillHasEquities() {
        Situation lopsided =
                Situation.of(MatchOptions.match(99).cube(false).build(), new Score(97, 0), false, Cube.CENTRED);

        assertThat(Rollout.ofCube(Position.START, WHITE, lopsided)
                        .cutAfter(2)
                        .play(Run.of(1, 4, 1))
                        .lines()
                        .get(0)
                        .cubeful()
                        .mean())
                .isBetween(-3.0, 3.0);
    }
}
