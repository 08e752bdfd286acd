package org.videau.app.cash;

import java.time.Instant;

/** The box has been counted, and takes no payment until it is opened again. */
public record Closing(long counted, Instant at, String author) {}
