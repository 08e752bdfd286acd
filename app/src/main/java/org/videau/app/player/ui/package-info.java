/** The screens for players. */
@NullMarked
package org.videau.app.player.ui;

import org.jspecify.annotations.NullMarked;
