package org.videau.app.analysis;

import org.videau.app.store.Change;

/** Someone has made their error rate public, or private again. */
public record RatePrivacyChanged() implements Change {}
