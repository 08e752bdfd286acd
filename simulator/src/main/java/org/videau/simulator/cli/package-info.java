/** The command line of {@code videau-sim.jar}. */
@NullMarked
package org.videau.simulator.cli;

import org.jspecify.annotations.NullMarked;
