package org.videau.app.results;

import org.videau.app.i18n.LocalizedText;

/** A row of a sheet that cannot be imported, and why. */
public record BadRow(int line, LocalizedText reason) {
    public LocalizedText text() {
        return LocalizedText.of("roster.row", String.valueOf(line), reason);
    }
}
