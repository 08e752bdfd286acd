/** A player's own page, signing up, and the reports that wait for the desk. */
@NullMarked
package org.videau.app.selfservice.ui;

import org.jspecify.annotations.NullMarked;
