/** A festival as a whole: making one from a preset or from last year's, and whether it fits. */
@NullMarked
package org.videau.app.programme;

import org.jspecify.annotations.NullMarked;
