/** The screens for seasons and prizes. */
@NullMarked
package org.videau.app.season.ui;

import org.jspecify.annotations.NullMarked;
