/** Who owes, has paid and has won what. Money is counted here, and never handled. */
@NullMarked
package org.videau.app.cash;

import org.jspecify.annotations.NullMarked;
