package org.videau.app.attendance;

import org.videau.app.tournament.AboutTournament;

/** An event's attendance, deadlines or switches have changed. */
public record DeskStateChanged(long tournament) implements AboutTournament {}
