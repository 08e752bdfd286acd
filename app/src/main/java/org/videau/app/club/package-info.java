/** The club's own name, logo and words. */
@NullMarked
package org.videau.app.club;

import org.jspecify.annotations.NullMarked;
