package org.videau.app.tournament;

import java.time.LocalDate;

/** A line in a list of tournaments. */
public record TournamentSummary(
        long id,
        String name,
        LocalDate date,
        StoredTournament.Status status,
        int entries,
        int players,
        int version,
        EntryKind entryKind) {}
