/** The database, and the one path that every write takes. */
@NullMarked
package org.videau.app.store;

import org.jspecify.annotations.NullMarked;
