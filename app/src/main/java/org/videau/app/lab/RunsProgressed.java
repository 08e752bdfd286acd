package org.videau.app.lab;

import org.videau.app.store.Change;

/** A run has started, got further or ended. */
public record RunsProgressed() implements Change {}
