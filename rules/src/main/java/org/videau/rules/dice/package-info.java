/** Sources of dice. The rules never roll for themselves: whoever drives a game passes the dice in. */
@NullMarked
package org.videau.rules.dice;

import org.jspecify.annotations.NullMarked;
