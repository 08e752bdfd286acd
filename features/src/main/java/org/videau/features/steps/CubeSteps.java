package org.videau.features.steps;

import static org.videau.features.steps.Language.say;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.java.fr.Alors;
import io.cucumber.java.fr.Quand;
import io.cucumber.java.fr.Soit;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.match.Cube;

/** The doubling cube. */
public final class CubeSteps {
    private final Table table;

    public CubeSteps(Table table) {
        this.table = table;
    }

    @Quand("{side} double")
    @When("{side} doubles")
    public void offer(Side side) {
        table.act(() -> new Action.UseCube(side, CubeAction.DOUBLE));
    }

    @Soit("{side} possède le videau à {int}")
    @Given("{side} owns the cube on {int}")
    public void owns(Side side, int value) {
        table.change(match -> match.withCube(new Cube(value, side)));
    }

    @Quand("{side} prend")
    @When("{side} takes")
    public void take(Side side) {
        table.act(() -> new Action.UseCube(side, CubeAction.TAKE));
    }

    @Quand("{side} passe")
    @When("{side} passes")
    public void pass(Side side) {
        table.act(() -> new Action.UseCube(side, CubeAction.PASS));
    }

    @Quand("{side} fait un beaver")
    @When("{side} beavers")
    public void beaver(Side side) {
        table.act(() -> new Action.UseCube(side, CubeAction.BEAVER));
    }

    @Quand("{side} fait un raccoon")
    @When("{side} raccoons")
    public void raccoon(Side side) {
        table.act(() -> new Action.UseCube(side, CubeAction.RACCOON));
    }

    @Alors("le videau est à {int}, chez {side}")
    @Then("the cube is on {int}, with {side}")
    public void owned(int value, Side owner) {
        table.expect(
                say("Le videau", "The cube"),
                new Cube(value, owner),
                table.match().cube());
    }

    @Alors("le videau est à {int}, au centre")
    @Then("the cube is on {int}, in the middle")
    public void centred(int value) {
        table.expect(
                say("Le videau", "The cube"),
                new Cube(value, null),
                table.match().cube());
    }
}
