/** The installed application: a small window, and the server that it runs in a process of its own. */
@NullMarked
package org.videau.app.desktop;

import org.jspecify.annotations.NullMarked;
