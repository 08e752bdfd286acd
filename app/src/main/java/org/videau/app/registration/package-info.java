/** Who gets a place before the draw: times, capacity, the waiting list and jackpots. */
@NullMarked
package org.videau.app.registration;

import org.jspecify.annotations.NullMarked;
