/** Positions and plays as text: identifiers, play notation and board diagrams. */
@NullMarked
package org.videau.rules.notation;

import org.jspecify.annotations.NullMarked;
