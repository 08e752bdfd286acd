/** Statistics: estimates with their intervals, and tests of fairness. */
@NullMarked
package org.videau.simulator.fairness;

import org.jspecify.annotations.NullMarked;
