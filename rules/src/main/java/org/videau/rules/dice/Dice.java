package org.videau.rules.dice;

import org.videau.rules.board.Roll;

/** A source of dice. */
public interface Dice {
    /** One die, from 1 to 6. */
    int die();

    default Roll roll() {
        return new Roll(die(), die());
    }
}
