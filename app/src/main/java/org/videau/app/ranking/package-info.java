/** Ratings, worked out again from the results whenever one changes, so that a correction carries through. */
@NullMarked
package org.videau.app.ranking;

import org.jspecify.annotations.NullMarked;
