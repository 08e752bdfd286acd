/** The screens for seasons. */
@NullMarked
package org.videau.app.season.ui;

import org.jspecify.annotations.NullMarked;
