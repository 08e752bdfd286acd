/** The screens for prizes. */
@NullMarked
package org.videau.app.prize.ui;

import org.jspecify.annotations.NullMarked;
