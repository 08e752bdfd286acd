/** What a position is worth with a cube and at a score, and so what to play, and when to double and take. */
@NullMarked
package org.videau.simulator.cube;

import org.jspecify.annotations.NullMarked;
