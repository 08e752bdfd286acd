/** What a director does to a tournament. Each operation returns the next tournament, or throws a refusal that says why. */
@NullMarked
package org.videau.rules.tournament.director;

import org.jspecify.annotations.NullMarked;
