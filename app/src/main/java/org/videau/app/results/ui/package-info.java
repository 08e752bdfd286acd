/** The list of matches, and importing past ones. */
@NullMarked
package org.videau.app.results.ui;

import org.jspecify.annotations.NullMarked;
