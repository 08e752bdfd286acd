/** Tournaments as the club stores them. The logic is in the rules module; this adds rights, versions, history and screens. */
@NullMarked
package org.videau.app.tournament;

import org.jspecify.annotations.NullMarked;
