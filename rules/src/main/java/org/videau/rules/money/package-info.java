/** Fees, funds and prizes, in whole cents. Money is counted here, and never handled. */
@NullMarked
package org.videau.rules.money;

import org.jspecify.annotations.NullMarked;
