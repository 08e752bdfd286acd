/** The screens for accounts. */
@NullMarked
package org.videau.app.account.ui;

import org.jspecify.annotations.NullMarked;
