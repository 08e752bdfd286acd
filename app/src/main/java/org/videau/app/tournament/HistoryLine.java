package org.videau.app.tournament;

import java.time.Instant;
import org.videau.app.access.Phrase;

/** One change to a tournament, with who made it and when. */
public record HistoryLine(Instant at, String author, Phrase what, boolean undoable) {}
