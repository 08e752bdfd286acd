package org.videau.simulator.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.match.Match;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.transcript.Frame;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;
import org.videau.simulator.WholeMatch;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.bot.Player;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.cube.Adviser;
import org.videau.simulator.playout.RandomMatch;

class AnalysisTest {
    private static final String OPENING = """
         3 point match

         Game 1
         Ann : 0                          Bea : 0
          1) 31: %s                  66: 24/18 24/18 13/7 13/7
          2)  Doubles => 2                 Drops
              Wins 1 point
        """;

    @Test
    void eachDecisionHasItsBestChoiceAndItsCost() {
        Analysis analysis = analyse(OPENING.formatted("6/3 6/5     "));
        Performance ann = analysis.of(WHITE);

        assertThat(ann.unforcedMoves()).isOne();
        assertThat(ann.checkerLoss()).isBetween(0.25, 0.6);
        assertThat(analysis.reviews())
                .filteredOn(review -> review instanceof Review.OfCube cube && cube.close())
                .map(review -> List.of(((Review.OfCube) review).made(), ((Review.OfCube) review).best()))
                .containsExactly(
                        List.of(Review.Choice.DOUBLE, Review.Choice.NO_DOUBLE),
                        List.of(Review.Choice.PASS, Review.Choice.TAKE));
        assertThat(analysis.of(RED).cubeLoss()).isGreaterThan(1);
        assertThat(analysis.of(RED).luck()).isPositive();
        assertThat(ann.errorRate()).isCloseTo(500 * (ann.checkerLoss() + ann.cubeLoss()) / 2, within(1e-9));
        assertThat(analyse(OPENING.formatted("8/5 6/5     ")).of(WHITE).checkerLoss())
                .isZero();
    }

    @Test
    void aPlayComesWithItsRivalsAndARollWithTheChanceThatItLeaves() {
        List<Review> reviews = analyse(OPENING.formatted("6/3 6/5     ")).reviews();

        assertThat(reviews.get(1)).isInstanceOfSatisfying(Review.OfPlay.class, play -> {
            assertThat(play.choices())
                    .hasSizeBetween(4, 5)
                    .contains(play.played())
                    .doesNotHaveDuplicates();
            assertThat(play.best().plies()).isEqualTo(play.played().plies());
        });
        // An opening 3-1 wins about 55% of games, and one game is part of the match.
        assertThat(((Review.OfRoll) reviews.get(0)).chance()).isBetween(0.51, 0.56);
    }

    @Test
    void anIllegalPlayIsPassedOverAndTheRestIsJudged() {
        Analysis analysis = analyse(OPENING.formatted("8/4 6/4     "));

        assertThat(analysis.passedOver()).isOne();
        assertThat(analysis.of(WHITE).unforcedMoves()).isZero();
        assertThat(analysis.of(RED).unforcedMoves()).isOne();
    }

    @Test
    void betweenGoodPlayersTheResultIsAlmostAllLuck() {
        MatchOptions options = MatchOptions.federation(3).build();
        double luck = 0;
        for (int seed = 0; seed < 4; seed++) {
            List<Action> actions = new ArrayList<>();
            Match end = Player.playMatch(options, Bot.NEURAL, Bot.NEURAL, new SeededRandom(seed), actions::add);
            Analysis analysis = Analysis.of(Replay.of(Transcript.of("Ann", "Bea", options, actions)), new Progress());
            Side winner = end.winner().orElseThrow();

            luck += analysis.of(winner).luck() - analysis.of(winner.opponent()).luck();
        }
        // Winning is worth half a match. One match can be far off that, since each roll is only judged at 0-ply.
        assertThat(luck / 4).isCloseTo(0.5, within(0.1));
    }

    @Test
    void whateverCanBeReplayedCanBeAnalysed() {
        for (int seed = 0; seed < 12; seed++) {
            SeededRandom random = SeededRandom.forItem(21, seed);
            MatchOptions options = RandomMatch.options(random);
            Replay replay = Replay.of(Transcript.of("Ann", "Bea", options, WholeMatch.atRandom(options, random)));
            // Every cube action, and a few of the plays, to be quick.
            List<Frame> frames = replay.frames().stream()
                    .filter(frame -> frame.item().dice().isEmpty() || random.chance(0.03))
                    .toList();
            Analysis analysis =
                    Analysis.of(new Replay(replay.transcript(), replay.score(), frames, List.of()), new Progress());

            assertThat(analysis.passedOver()).isZero();
            assertThat(analysis.reviews()).map(Performance::of).allSatisfy(step -> {
                assertThat(step.checkerLoss() + step.cubeLoss()).isNotNegative().isFinite();
                assertThat(step.luck()).isFinite();
            });
        }
    }

    private static Analysis analyse(String mat) {
        return Analysis.of(Replay.of(Transcript.read(mat.getBytes(UTF_8))), new Progress());
    }

    @Test
    void aGameAfterTheEndOfTheMatchIsPassedOver() {
        Analysis analysis = analyse(OPENING.formatted("8/5 6/5     ").replace("Ann : 0 ", "Ann : 3 "));

        assertThat(analysis.reviews()).isEmpty();
        assertThat(analysis.passedOver()).isEqualTo(4);
    }

    @Test
    void aBlunderIsCheckedByARolloutAndASoundPlayIsNot() {
        assertThat(analyse(OPENING.formatted("6/3 6/5     ")).reviews())
                .filteredOn(Review.OfPlay.class::isInstance)
                .map(review -> ((Review.OfPlay) review).played().plies() > Adviser.FULL_DEPTH)
                .containsExactly(true, false);
    }

    @Test
    void playsThatChangeNothingAreLeftOutOfTheErrorRate() {
        MatchOptions options = MatchOptions.federation(1).build();
        List<Action> actions = new ArrayList<>();
        Player.playMatch(options, Bot.NEURAL, Bot.RANDOM, new SeededRandom(1), actions::add);
        Performance loser = Analysis.of(Replay.of(Transcript.of("Ann", "Bea", options, actions)), new Progress())
                .of(RED);

        assertThat(loser.countedMoves()).isPositive().isLessThan(loser.unforcedMoves());
        assertThat(loser.errorRate()).isCloseTo(500 * loser.checkerLoss() / loser.countedMoves(), within(1e-9));
    }
}
