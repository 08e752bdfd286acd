/** The cash box and its sheet. */
@NullMarked
package org.videau.app.cash.ui;

import org.jspecify.annotations.NullMarked;
