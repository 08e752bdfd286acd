package org.videau.app.mail;

import org.videau.app.platform.store.Change;

/** The outbox, the account or the sending of mail has changed. */
public record OutboxChanged() implements Change {}
