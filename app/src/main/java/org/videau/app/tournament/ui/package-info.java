/** The screens for tournaments. */
@NullMarked
package org.videau.app.tournament.ui;

import org.jspecify.annotations.NullMarked;
