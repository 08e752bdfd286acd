package org.videau.features.steps;

import static java.util.Objects.requireNonNull;
import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Quand;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Rule;
import org.videau.rules.game.Opening;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.referee.Referee;
import org.videau.simulator.referee.Verdict;

/** Play in bulk, under the eye of the simulator's referee. */
public final class RefereeSteps {
    private final Chance chance;
    private @Nullable Verdict verdict;

    public RefereeSteps(Chance chance) {
        this.chance = chance;
    }

    @Quand("l'arbitre suit {count} parties de salon jouées au hasard")
    @When("the referee watches {count} random salon games")
    public void salonGames(long games) {
        verdict = Referee.games(chance.run(games), List.of(Opening.FRESH));
    }

    @Quand("l'arbitre suit {count} parties jouées au hasard avec les dés d'ouverture")
    @When("the referee watches {count} random games with the standard opening")
    public void standardGames(long games) {
        verdict = Referee.games(chance.run(games), List.of(Opening.STANDARD));
    }

    @Quand("l'arbitre suit {count} matchs joués au hasard")
    @When("the referee watches {count} random matches")
    public void matches(long matches) {
        verdict = Referee.matches(chance.run(matches));
    }

    @Quand("l'arbitre suit {count} matchs entre les robots {bot} et {bot}")
    @When("the referee watches {count} matches between the {bot} and {bot} bots")
    public void botMatches(long matches, Bot white, Bot red) {
        verdict = Referee.matches(chance.run(matches), white, red);
    }

    @Alors("aucune règle n'est enfreinte")
    @Then("no rule is broken")
    public void noViolation() {
        verdict().firstViolation().ifPresent(violation -> {
            throw new AssertionError(violation.describe());
        });
    }

    @Alors("chaque règle de {rule} à {rule} a été mise à l'épreuve")
    @Then("every rule from {rule} to {rule} was put to the test")
    public void everyRuleTested(Rule first, Rule last) {
        List<Rule> idle = EnumSet.range(first, last).stream()
                .filter(rule -> verdict().timesTested(rule) == 0)
                .toList();
        if (!idle.isEmpty()) {
            throw new AssertionError(
                    say("Ces règles n'ont jamais rien décidé : ", "These rules never decided anything: ") + idle);
        }
    }

    private Verdict verdict() {
        return requireNonNull(
                verdict,
                say(
                        "L'arbitre n'a rien suivi dans ce scénario.",
                        "The referee has not watched anything in this scenario."));
    }
}
