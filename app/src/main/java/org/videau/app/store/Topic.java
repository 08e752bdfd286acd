package org.videau.app.store;

/** Something that a screen can follow and a cache can hold. */
public record Topic(String kind, long id) {
    /** Touches every other topic: for changes, such as a player's name, that show everywhere. */
    public static final Topic EVERYTHING = new Topic("everything", 0);

    /** As {@link #EVERYTHING}, for rows rewritten without a change of version: a merge of players, or a restore. */
    public static final Topic DATABASE = new Topic("database", 0);

    boolean coversAll() {
        return equals(EVERYTHING) || equals(DATABASE);
    }

    public static Topic of(String kind) {
        return new Topic(kind, 0);
    }
}
