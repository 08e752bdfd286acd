package org.videau.app.selfservice;

import org.videau.app.store.Change;

/** Opponents have proposed or agreed a date, or someone has changed the contact that they share. */
public record ArrangementsChanged() implements Change {}
