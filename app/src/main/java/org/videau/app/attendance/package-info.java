/** What the desk notes: who is here, who has paid, and deadlines. */
@NullMarked
package org.videau.app.attendance;

import org.jspecify.annotations.NullMarked;
