package org.videau.features.steps;

import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import io.cucumber.java.fr.Quand;
import org.videau.rules.board.Side;
import io.cucumber.java.en.When;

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
}
