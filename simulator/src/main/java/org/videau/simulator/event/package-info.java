/** Whole tournaments played through the club's own pairing code, with winners drawn from the FIBS formula. */
@NullMarked
package org.videau.simulator.event;

import org.jspecify.annotations.NullMarked;
