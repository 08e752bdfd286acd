package org.videau.app.mail;

import java.time.Instant;
import java.util.Optional;

/** A mail as it leaves. {@code unsubscribe} is where a mail program can stop the next. */
record Letter(String fromName, String to, String subject, String text, Optional<String> unsubscribe, Instant date) {}
