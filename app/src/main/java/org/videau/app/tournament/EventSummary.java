package org.videau.app.tournament;

import java.time.LocalDate;

/** A line in a list of tournaments. */
public record EventSummary(long id, String name, LocalDate date, Event.Status status, int entries, int version) {}
