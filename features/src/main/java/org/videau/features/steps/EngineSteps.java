package org.videau.features.steps;

import static java.util.Objects.requireNonNull;
import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Quand;
import org.jspecify.annotations.Nullable;
import org.videau.rules.board.Play;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;
import org.videau.rules.dice.SeededRandom;
import org.videau.rules.game.Action;
import org.videau.rules.game.Opening;
import org.videau.rules.game.Phase;
import org.videau.rules.game.Turn;
import org.videau.rules.match.Match;
import org.videau.rules.notation.PlayNotation;
import org.videau.simulator.bot.Bot;
import org.videau.simulator.cube.Adviser;
import org.videau.simulator.cube.CubeDecision;
import org.videau.simulator.cube.Situation;
import org.videau.simulator.playout.GameCounts;
import org.videau.simulator.playout.Playouts;

/** The engine's advice, and the bots at the board. */
public final class EngineSteps {
    private final Table table;
    private final Chance chance;
    private @Nullable GameCounts counts;

    public EngineSteps(Table table, Chance chance) {
        this.table = table;
        this.chance = chance;
    }

    @Alors("le meilleur coup est {string}")
    @Then("the best play is {string}")
    public void bestPlay(String written) {
        Match match = table.match();
        Turn turn = match.game()
                .turn()
                .orElseThrow(() ->
                        new AssertionError(say("Aucun dé n'attend d'être joué.", "No dice are waiting to be played.")));
        Play best = turn.legalPlays()
                .get(Adviser.current()
                        .best(
                                turn.startingPosition(),
                                turn.side(),
                                turn.roll(),
                                Situation.of(match),
                                Adviser.FULL_DEPTH));
        Position wanted = match.apply(new Action.PlayTurn(turn.side(), PlayNotation.parse(written)))
                .game()
                .position();
        if (!wanted.equals(best.result())) {
            table.expect(say("Le meilleur coup", "The best play"), written, Table.notation(turn, best));
        }
    }

    @Alors("la bonne décision de videau est : {advice}")
    @Then("the right cube action is: {advice}")
    public void cubeAction(CubeDecision.Advice expected) {
        Match match = table.match();
        if (!(match.game().phase() instanceof Phase.ToRoll toRoll)) {
            throw new AssertionError(say("Personne n'est sur le point de lancer.", "Nobody is about to roll."));
        }
        CubeDecision.Advice found = Adviser.current()
                .cube(match.game().position(), toRoll.side(), Situation.of(match), Adviser.FULL_DEPTH)
                .advice();
        table.expect(say("La décision de videau", "The cube action"), shown(expected), shown(found));
    }

    @Quand("le robot {bot} agit pour {side}")
    @When("the {bot} bot acts for {side}")
    public void acts(Bot bot, Side side) {
        Match match = table.match();
        table.expect(
                say("Le joueur qui doit agir", "The side to act"),
                side,
                match.toAct().<Object>map(Side.class::cast).orElse(say("personne", "nobody")));
        table.act(() -> bot.act(match, new SeededRandom(chance.seed())));
    }

    @Quand("le robot {bot} joue Blanc contre le robot {bot} pendant {count} parties")
    @When("the {bot} bot plays White against the {bot} bot for {count} games")
    public void games(Bot white, Bot red, long games) {
        counts = new Playouts(Opening.STANDARD, white, red).play(chance.run(games));
    }

    @Alors("Blanc en gagne entre {int} % et {int} %")
    @Then("White wins between {int}% and {int}% of them")
    public void whiteWins(int least, int most) {
        requireShare(counts().whiteWins(), least, most);
    }

    @Alors("entre {int} % et {int} % finissent par un gammon ou un backgammon")
    @Then("between {int}% and {int}% end in a gammon or a backgammon")
    public void gammons(int least, int most) {
        requireShare(counts().gammon() + counts().backgammon(), least, most);
    }

    private void requireShare(long part, int least, int most) {
        long games = counts().games();
        if (100 * part < least * games || 100 * part > most * games) {
            throw new AssertionError(
                    say("Il y en a eu %d sur %d, avec la graine %d.", "There were %d of %d, on seed %d.")
                            .formatted(part, games, chance.seed()));
        }
    }

    private GameCounts counts() {
        return requireNonNull(
                counts,
                say(
                        "Aucun robot n'a joué de parties dans ce scénario.",
                        "No bots have played games in this scenario."));
    }

    private static String shown(CubeDecision.Advice advice) {
        return say(
                Vocabulary.wordings(advice).get(0), Vocabulary.wordings(advice).get(1));
    }
}
