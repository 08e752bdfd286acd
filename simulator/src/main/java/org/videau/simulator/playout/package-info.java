/** Whole games played in bulk on the mutable board, and counted. */
@NullMarked
package org.videau.simulator.playout;

import org.jspecify.annotations.NullMarked;
