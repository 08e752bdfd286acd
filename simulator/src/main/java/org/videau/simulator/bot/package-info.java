/** Programs that play. */
@NullMarked
package org.videau.simulator.bot;

import org.jspecify.annotations.NullMarked;
