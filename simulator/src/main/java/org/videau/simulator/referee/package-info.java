/** A second, plain reading of the rules, and the random games in which it checks the engine. It shares values with the engine (sides, rolls, positions) and no logic. */
@NullMarked
package org.videau.simulator.referee;

import org.jspecify.annotations.NullMarked;
