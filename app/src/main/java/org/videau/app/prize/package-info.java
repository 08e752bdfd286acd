/** An event's prize fund and side pools. */
@NullMarked
package org.videau.app.prize;

import org.jspecify.annotations.NullMarked;
