/** An analysis in words, tables and a plot. */
@NullMarked
package org.videau.app.analysis.ui;

import org.jspecify.annotations.NullMarked;
