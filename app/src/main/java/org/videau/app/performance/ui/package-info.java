/** A player's error rate, and a tournament's best-played matches. */
@NullMarked
package org.videau.app.performance.ui;

import org.jspecify.annotations.NullMarked;
