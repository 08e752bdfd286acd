package org.videau.app.lab;

import org.videau.app.store.Change;

/** A run has ended, and its report is stored. */
public record RunKept() implements Change {}
