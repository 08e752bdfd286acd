/** A league's pages and forms. */
@NullMarked
package org.videau.app.league.ui;

import org.jspecify.annotations.NullMarked;
