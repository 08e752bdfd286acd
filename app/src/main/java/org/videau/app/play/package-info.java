/** Backgammon itself in the application: match records, and games played on screen. */
@NullMarked
package org.videau.app.play;

import org.jspecify.annotations.NullMarked;
