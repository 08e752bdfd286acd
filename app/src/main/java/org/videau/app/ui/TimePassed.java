package org.videau.app.ui;

import org.videau.app.store.Change;

/** For screens that show the time going by. */
public record TimePassed() implements Change {}
