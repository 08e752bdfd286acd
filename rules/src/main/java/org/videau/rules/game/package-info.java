/** One game of backgammon, as an immutable state that takes an action and gives the next state or a refusal. */
@NullMarked
package org.videau.rules.game;

import org.jspecify.annotations.NullMarked;
