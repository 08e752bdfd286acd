/** What every screen stands in: the layout, the visitor and live updates. */
@NullMarked
package org.videau.app.ui;

import org.jspecify.annotations.NullMarked;
