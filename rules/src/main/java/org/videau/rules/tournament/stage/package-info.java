/** What each kind of stage does differently: how it fits a field, draws, admits a latecomer and ranks. */
@NullMarked
package org.videau.rules.tournament.stage;

import org.jspecify.annotations.NullMarked;
