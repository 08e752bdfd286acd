package org.videau.app.tournament;

import java.time.Instant;
import org.videau.app.i18n.LocalizedText;

/** One change to a tournament, with who made it and when. */
public record HistoryLine(Instant at, String author, ChangeKind kind, LocalizedText what, boolean undoable) {}
