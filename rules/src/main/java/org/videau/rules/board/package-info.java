/** Checkers on a board, and the plays that a roll allows. Each side counts points from its own home: 1 to 24, with 25 for the bar and 0 for borne off. */
@NullMarked
package org.videau.rules.board;

import org.jspecify.annotations.NullMarked;
