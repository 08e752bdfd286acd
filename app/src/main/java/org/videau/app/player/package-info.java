/** The club's players, and reading lists of them. */
@NullMarked
package org.videau.app.player;

import org.jspecify.annotations.NullMarked;
