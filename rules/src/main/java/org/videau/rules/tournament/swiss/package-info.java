/** Kept for programs written against 1.0.0. Swiss pairing is in {@code stage}. */
@NullMarked
package org.videau.rules.tournament.swiss;

import org.jspecify.annotations.NullMarked;
