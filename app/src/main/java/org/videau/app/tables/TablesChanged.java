package org.videau.app.tables;

import org.videau.app.tournament.AboutTournament;

/** A match of this tournament was given a table, lost it or moved. */
record TablesChanged(long tournament) implements AboutTournament {}
