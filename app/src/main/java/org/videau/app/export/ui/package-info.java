/** Printouts and downloads. */
@NullMarked
package org.videau.app.export.ui;

import org.jspecify.annotations.NullMarked;
