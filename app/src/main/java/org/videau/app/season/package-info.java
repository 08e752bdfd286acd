/** Seasons and their tables. */
@NullMarked
package org.videau.app.season;

import org.jspecify.annotations.NullMarked;
