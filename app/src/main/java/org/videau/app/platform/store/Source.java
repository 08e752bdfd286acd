package org.videau.app.platform.store;

/** Some rows that a cached value was made from, or that a write has changed. */
sealed interface Source {
    /** A whole table. */
    record Table(String name) implements Source {}

    /** What was written to a table with no word of which event it was about. */
    record AnyEventIn(String table) implements Source {}

    /** Which rows a table has gained. */
    record RowAddedTo(String table) implements Source {}

    /** One event's rows, in whatever table. */
    record Event(Id id) implements Source {}

    /** Every row: see {@link RowsRewritten}. */
    record Everything() implements Source {}
}
