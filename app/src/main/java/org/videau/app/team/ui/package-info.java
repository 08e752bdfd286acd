/** Squads, line-ups and meetings, on a tournament's page. */
@NullMarked
package org.videau.app.team.ui;

import org.jspecify.annotations.NullMarked;
