package org.videau.app.store;

/** Published inside the write that replaces every row with a backup's. A listener that throws undoes it. */
public record Restored() {}
