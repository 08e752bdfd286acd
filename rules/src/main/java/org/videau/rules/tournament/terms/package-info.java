/** A format put into words, for a file or a command, and what it comes to for a field. */
@NullMarked
package org.videau.rules.tournament.terms;

import org.jspecify.annotations.NullMarked;
