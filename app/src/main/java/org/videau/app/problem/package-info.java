/** Requests that are turned down, with their reasons. */
@NullMarked
package org.videau.app.problem;

import org.jspecify.annotations.NullMarked;
