package org.videau.features.steps;

import static org.videau.features.steps.Language.say;
import static org.videau.rules.board.Side.WHITE;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Quand;
import io.cucumber.java.fr.Soit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.videau.rules.board.Board;
import org.videau.rules.board.Position;
import org.videau.rules.board.Roll;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Opening;
import org.videau.rules.game.WinKind;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.fairness.DiceTests;
import org.videau.simulator.fairness.Estimate;
import org.videau.simulator.fairness.GameFairness;
import org.videau.simulator.fairness.RollCounts;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;

/** The simulator's tests of fairness, on honest and on crooked dice and engines. */
public final class FairnessSteps {
    private final Chance chance;
    private Function<SeededRandom, Supplier<Roll>> dice = RollCounts::applicationDice;
    private double whiteFavour;
    private final List<Boolean> verdicts = new ArrayList<>();

    public FairnessSteps(Chance chance) {
        this.chance = chance;
    }

    @Soit("des dés dont le {int} sort {int} % du temps")
    @Given("dice that show {int} {int}% of the time")
    public void loaded(int face, int percent) {
        dice = random -> {
            IntSupplier die = () ->
                    random.chance(percent / 100.0) ? face : (face + random.below(Roll.FACES - 1)) % Roll.FACES + 1;
            return () -> new Roll(die.getAsInt(), die.getAsInt());
        };
    }

    @Soit("des dés qui recopient le lancer précédent {int} % du temps")
    @Given("dice that copy the last roll {int}% of the time")
    public void sticky(int percent) {
        dice = random -> Stream.iterate(random.roll(), last -> random.chance(percent / 100.0) ? last : random.roll())
                .iterator()::next;
    }

    @Soit("un moteur qui offre un 6-6 à Blanc pour {int} % de ses lancers")
    @Given("an engine that hands White 6-6 for {int}% of its rolls")
    public void partial(int percent) {
        whiteFavour = percent / 100.0;
    }

    @Quand("on teste {count} lancers")
    @When("{count} rolls are tested")
    public void testDice(long rolls) {
        testSamples(1, rolls);
    }

    @Quand("on teste {count} échantillons de {count} lancers")
    @When("{count} samples of {count} rolls are tested")
    public void testSamples(long samples, long rolls) {
        for (long sample = 0; sample < samples; sample++) {
            verdicts.add(new DiceTests(RollCounts.simulate(
                            rolls, Run.of(chance.seed() + sample, RollCounts.sittings(rolls), 1), dice))
                    .passed());
        }
    }

    @Quand("on compare les couleurs sur {count} parties")
    @When("the colours are compared over {count} games")
    public void testColours(long games) {
        verdicts.add(!GameFairness.favoursAColour(
                whiteFavour == 0 ? Playouts.random(Opening.FRESH).play(chance.run(games)) : crookedGames(games)));
    }

    @Alors("le biais est détecté")
    @Then("the bias is caught")
    public void caught() {
        if (failures() < verdicts.size()) {
            throw new AssertionError(
                    say("Les tests ont réussi, avec la graine ", "The tests passed, on seed ") + chance.seed() + ".");
        }
    }

    @Alors("aucun biais n'est détecté")
    @Then("no bias is found")
    public void clean() {
        if (failures() > 0) {
            throw new AssertionError(
                    say("Un test a échoué, avec la graine ", "A test failed, on seed ") + chance.seed() + ".");
        }
    }

    @Alors("les fausses alertes ne dépassent pas le seuil annoncé, à l'erreur binomiale près")
    @Then("false alarms stay within the stated level, allowing for binomial error")
    public void rareFalseAlarms() {
        if (Estimate.rate(failures(), verdicts.size()).low() > DiceTests.LEVEL) {
            throw new AssertionError(failures()
                    + say(" échantillons sur ", " of ")
                    + verdicts.size()
                    + say(" ont échoué.", " samples failed."));
        }
    }

    private long failures() {
        if (verdicts.isEmpty()) {
            throw new AssertionError(
                    say("Rien n'a été testé dans ce scénario.", "Nothing has been tested in this scenario."));
        }
        return verdicts.stream().filter(passed -> !passed).count();
    }

    private GameCounts crookedGames(long games) {
        GameCounts counts = GameCounts.NONE;
        for (long game = 0; game < games; game++) {
            SeededRandom random = SeededRandom.forItem(chance.seed(), game);
            Side starter = random.pick(List.of(Side.values()));
            Board board = new Board(Position.START, starter);
            int turns = 0;
            for (; !board.isOver(); turns++) {
                Roll roll = board.onRoll() == WHITE && random.chance(whiteFavour) ? new Roll(6, 6) : random.roll();
                Bot.RANDOM.play(board, roll.first(), roll.second(), random);
            }
            Side winner = board.onRoll().opponent();
            counts = counts.plus(GameCounts.of(turns, starter, winner, WinKind.of(board.position(), winner)));
        }
        return counts;
    }
}
