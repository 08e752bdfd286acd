/** Runs many numbered items on several threads. Item i depends only on the seed and i, and tallies add up, so the thread count never changes a result. */
@NullMarked
package org.videau.simulator.bulk;

import org.jspecify.annotations.NullMarked;
