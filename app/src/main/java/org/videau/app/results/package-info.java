/** Every match that was played, as a dated fact: from a tournament here, or from a sheet of past results. */
@NullMarked
package org.videau.app.results;

import org.jspecify.annotations.NullMarked;
