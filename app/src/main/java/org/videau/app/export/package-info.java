/** A tournament as spreadsheets. */
@NullMarked
package org.videau.app.export;

import org.jspecify.annotations.NullMarked;
