/** The application's texts, in French and English. */
@NullMarked
package org.videau.app.i18n;

import org.jspecify.annotations.NullMarked;
