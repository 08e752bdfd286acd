package org.videau.app.season;

import org.videau.app.store.Change;

/** A season has been saved or deleted. */
public record SeasonsChanged() implements Change {}
