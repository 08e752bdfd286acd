/** Matches that are being typed in, and those that a player keeps. */
@NullMarked
package org.videau.app.play.study;

import org.jspecify.annotations.NullMarked;
