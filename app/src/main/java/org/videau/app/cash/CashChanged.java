package org.videau.app.cash;

import org.videau.app.store.Change;

/** A payment has been noted or struck out, or a box closed or opened. */
public record CashChanged() implements Change {}
