package org.videau.simulator.eval;

import org.videau.rules.board.Board;

/** Judges a position at a glance, for the side on roll, before it rolls. */
interface Evaluator {
    /** Writes the chance of each ending, in the order of {@link Endings}, into an array of {@link Endings#COUNT}. */
    void evaluate(Board board, float[] chances);
}
