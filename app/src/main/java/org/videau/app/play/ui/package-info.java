/** The screens for match records and for play. */
@NullMarked
package org.videau.app.play.ui;

import org.jspecify.annotations.NullMarked;
