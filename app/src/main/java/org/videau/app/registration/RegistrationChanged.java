package org.videau.app.registration;

import org.videau.app.tournament.AboutTournament;

/** An event's terms, waiting list or contacts have changed, or its registration has just opened or closed. */
public record RegistrationChanged(long tournament) implements AboutTournament {}
