package org.videau.simulator.fairness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.videau.rules.board.Roll;
import org.videau.rules.game.Opening;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Format;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.event.Comparison;
import org.videau.simulator.event.Field;
import org.videau.simulator.event.FormatStudy;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;
import org.videau.simulator.report.Html;
import org.videau.simulator.report.Words;

class FairnessTest {

    /** The reference is wildbg's three million games, each figure with half its 95% interval. */
    @Test
    void aMillionGamesAgreeWithTheReferenceRates() {
        GameCounts counts = Playouts.random(Opening.STANDARD).play(Run.of(1, 1_000_000, 2));
        assertAgrees(Estimate.mean(counts.turns(), counts.squaredTurns(), counts.games()), 96.663, 0.045);
        assertAgrees(Estimate.rate(counts.single(), counts.games()), 0.37760, 0.00055);
        assertAgrees(Estimate.rate(counts.gammon(), counts.games()), 0.36401, 0.00054);
        assertAgrees(Estimate.rate(counts.backgammon(), counts.games()), 0.25839, 0.00050);
        assertAgrees(Estimate.rate(counts.starterWins(), counts.games()), 0.50486, 0.00057);
    }

    private static void assertAgrees(Estimate ours, double reference, double halfInterval) {
        double standardError = Math.hypot((ours.high() - ours.low()) / 2, halfInterval) / 1.96;
        assertThat(ours.value()).isCloseTo(reference, within(4 * standardError));
    }

    @Test
    void theStatedSizeOfBiasIsCaughtAboutFourTimesInFive() {
        String verdict = new DiceTests(RollCounts.simulate(5000, Run.of(1, 5, 1), random -> random::roll))
                .report(DiceTests.Source.FILE, 1, Words.ENGLISH)
                .sections()
                .get(1)
                .verdict();
        double share = Double.parseDouble(Pattern.compile("face at ([\\d.]+)%")
                        .matcher(verdict)
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1))
                / 100;
        long caught = LongStream.range(0, 300)
                .filter(seed -> !new DiceTests(RollCounts.simulate(5000, Run.of(seed, 5, 1), random -> {
                            IntSupplier die = () -> random.chance(share) ? 6 : 1 + random.below(5);
                            return () -> new Roll(die.getAsInt(), die.getAsInt());
                        }))
                        .passed())
                .count();
        assertThat(caught / 300.0).isBetween(0.72, 0.92);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "65 31 22",
                "6-5\r\n3-1\r\n\r\n2-2",
                "Mardi 3 mars\ndé 1;dé 2\n6;5\n3;1\n2;2\n",
                "n,a,b\n1,6,5\n2,3,1\n3,2,2",
                "6\n5\n3\n1\n2\n2",
                "1. 65 # lucky\n2. 31\n3. 22",
                "6.0,5.0\n3.0,1.0\n2.0,2.0"
            })
    void typedRollsAreReadHoweverTheyAreLaidOut(String text) {
        assertThat(RollFile.read(text.getBytes(UTF_8)))
                .map(Sitting::rolls)
                .containsExactly(List.of(new Roll(6, 5), new Roll(3, 1), new Roll(2, 2)));
    }

    @Test
    void aMistypedRollIsNamedAndASmallSampleIsCalledOne() {
        assertThat(catchThrowableOfType(
                                RollFile.UnreadableException.class, () -> RollFile.read("65\n37\n".getBytes(UTF_8)))
                        .reason(Words.ENGLISH))
                .contains("Line 2", "37");
        for (String damaged : List.of("a,b\nn/a,5\n3,1", "a,b\n#DIV/0!,5\n3,1", "a,b\n6,\n3,")) {
            assertThat(catchThrowableOfType(
                                    RollFile.UnreadableException.class, () -> RollFile.read(damaged.getBytes(UTF_8)))
                            .reason(Words.ENGLISH))
                    .contains("Line 2");
        }
        assertThat(new DiceTests(RollCounts.of(List.of(List.of(new Roll(6, 5), new Roll(3, 1)))))
                        .report(DiceTests.Source.FILE, 1, Words.ENGLISH)
                        .text(Words.ENGLISH))
                .contains("too small");
    }

    @Test
    void amongSixEqualPlayersAByeGivesAQuarterAndTheOthersAnEighth() {
        Comparison comparison =
                Comparison.of(Field.of(6, 0), List.of(Format.KNOCKOUT.settings(5)), 3, 240, Run.of(1, 40_000, 2));
        FormatStudy study = comparison.studies().get(0);
        assertThat(study.chanceGiven(true).orElseThrow().value()).isCloseTo(0.25, within(0.005));
        assertThat(study.chanceGiven(false).orElseThrow().value()).isCloseTo(0.125, within(0.003));
        assertThat(study.matchesPerPlayer()).isEqualTo(10.0 / 6);
        assertThat(study.fewestMatches()).isEqualTo(1);
    }

    @Test
    void betweenTwoPlayersTheFormulaHoldsAndAMatchTakesEightMinutesAPoint() {
        List<Entrant> two = List.of(new Entrant(1, "<b>=A", "", 1700), new Entrant(2, "B", "", 1500));
        Comparison comparison = Comparison.of(two, List.of(Format.KNOCKOUT.settings(7)), 1, 240, Run.of(1, 40_000, 2));
        assertThat(comparison.studies().get(0).bestPlayerWins().value()).isCloseTo(0.648, within(0.008));
        assertThat(comparison.studies().get(0).finish().spread().value()).isCloseTo(56, within(0.4));
        Words french = new Words(Locale.FRENCH);
        assertThat(Html.page(comparison.report(1, french), french))
                .contains("&lt;b&gt;=A", "Élimination directe")
                .doesNotContain("<b>=A", "http");
    }

    @Test
    void aStoppedRunHasCountedExactlyItsFirstGames() {
        Run endless = Run.of(5, Long.MAX_VALUE / 2, 2);
        CompletableFuture<GameCounts> running = CompletableFuture.supplyAsync(
                () -> Playouts.random(Opening.FRESH).play(endless));
        while (endless.progress().done() == 0) {
            Thread.onSpinWait();
        }
        endless.progress().cancel();
        assertThat(Playouts.random(Opening.FRESH).play(Run.of(5, running.join().games(), 1)))
                .isEqualTo(running.join());
    }
}
