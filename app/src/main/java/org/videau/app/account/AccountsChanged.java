package org.videau.app.account;

import org.videau.app.store.Change;

/** An account has gone, or has a new password. */
public record AccountsChanged() implements Change {}
