/** Swiss rounds, paired by weighted perfect matching. */
@NullMarked
package org.videau.rules.tournament.swiss;

import org.jspecify.annotations.NullMarked;
