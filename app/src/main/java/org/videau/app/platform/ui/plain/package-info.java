/** Pages that are only read: plain HTML, kept live by server-sent events, with no session. */
@NullMarked
package org.videau.app.platform.ui.plain;

import org.jspecify.annotations.NullMarked;
