/** What every screen shares: the frame, the language, live updates, and a few building blocks. */
@NullMarked
package org.videau.app.shell;

import org.jspecify.annotations.NullMarked;
