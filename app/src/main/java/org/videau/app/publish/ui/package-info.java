/** Draws the published site, with the screens' own drawings. */
@NullMarked
package org.videau.app.publish.ui;

import org.jspecify.annotations.NullMarked;
