/** What a position is worth: neural networks, bear-off tables, and look-ahead over the 21 rolls. No cube and no score. */
@NullMarked
package org.videau.simulator.eval;

import org.jspecify.annotations.NullMarked;
