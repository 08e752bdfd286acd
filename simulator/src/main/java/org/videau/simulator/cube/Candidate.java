package org.videau.simulator.cube;

import org.videau.simulator.eval.Endings;

/**
 * A play, judged for the side that makes it.
 *
 * @param number its place among {@link org.videau.rules.board.LegalPlays#of}
 * @param equity normalised, and with the cube if there is one
 * @param plies how far ahead it was looked at
 */
public record Candidate(int number, Endings endings, double equity, int plies) {}
