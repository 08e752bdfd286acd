/** The ranking, and each player's page. */
@NullMarked
package org.videau.app.ranking.ui;

import org.jspecify.annotations.NullMarked;
