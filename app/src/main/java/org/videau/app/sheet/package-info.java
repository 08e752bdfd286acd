/** Spreadsheets in and out: CSV, pasted text and XLSX, as rows of cells. */
@NullMarked
package org.videau.app.sheet;

import org.jspecify.annotations.NullMarked;
