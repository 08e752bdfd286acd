/** What every part of the rules shares: the rule numbers, and refusals that can be read in French or English. */
@NullMarked
package org.videau.rules;

import org.jspecify.annotations.NullMarked;
