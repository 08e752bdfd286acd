/** Teaches the evaluator by self-play, from nothing but the rules. */
@NullMarked
package org.videau.simulator.train;

import org.jspecify.annotations.NullMarked;
