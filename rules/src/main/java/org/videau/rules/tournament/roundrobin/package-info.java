/** Groups in which everyone plays everyone. */
@NullMarked
package org.videau.rules.tournament.roundrobin;

import org.jspecify.annotations.NullMarked;
