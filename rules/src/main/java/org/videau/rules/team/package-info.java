/** Squads, their line-ups, and the boards of a meeting. */
@NullMarked
package org.videau.rules.team;

import org.jspecify.annotations.NullMarked;
